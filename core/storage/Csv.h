#pragma once

#include "core/database/Connection.h"

#include <QCoreApplication>

namespace recre::storage {

/// Writes all results as CSV for a French spreadsheet, for ResultRepository::csv(). See docs/formats.md.
class Csv {
    Q_DECLARE_TR_FUNCTIONS(Csv)

public:
    static QByteArray write(Connection& sql);
    /// A line of cells that are already escaped. heading() is a file's first line, with its byte order mark.
    static QByteArray line(const QStringList& cells) { return cells.join(';').toUtf8() + "\r\n"; }
    static QByteArray heading(const QStringList& cells) { return "\xEF\xBB\xBF" + line(cells); }
    /// Escapes `text` so that a spreadsheet does not read it as a formula, a number or a date.
    static QString textCell(const QString& text);
};

} // namespace recre::storage
