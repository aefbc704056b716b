#pragma once

#include "core/database/Connection.h"

#include <QCoreApplication>

namespace recre::storage {

/// The results, as a French spreadsheet expects them: see docs/formats.md.
class Csv {
    Q_DECLARE_TR_FUNCTIONS(Csv)

public:
    static QByteArray write(Connection& sql);
    /// A cell that stays text, even if it looks like a formula, a number or a date.
    static QString textCell(const QString& text);
};

} // namespace recre::storage
