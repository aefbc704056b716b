#pragma once

#include "core/storage/DataFolder.h"
#include "core/storage/Knowledge.h"

#include <QCoreApplication>

namespace recre {

/// Writes what each pupil knows as CSV, for « Suivi » and `recre-cli progress`. See docs/formats.md.
class ProgressCsv {
    Q_DECLARE_TR_FUNCTIONS(ProgressCsv)

public:
    /// Throws a UserError.
    static QByteArray write(const QString& dataFolder, const storage::DatabaseReader& database);
};

/// The name of a state, the same on screen, on paper and in the CSV.
QString pairStateName(PairState state);

} // namespace recre
