#pragma once

#include "core/storage/Ledger.h"
#include "core/zip/ZipWriter.h"

#include <QCoreApplication>

#include <functional>

namespace recre::cartable {

/// A ledger as the entries of a cartable, which hold one JSON object a line.
class LedgerFiles {
    Q_DECLARE_TR_FUNCTIONS(LedgerFiles)

public:
    static constexpr int maxPeople = 1000;
    static constexpr int maxFinished = 250'000;
    /// For the other files.
    static constexpr int maxLines = 20'000;
    static constexpr int maxLineMegabytes = 32;

    static QStringList names();
    /// Those that would be empty are left out.
    static std::vector<ZipEntry> write(const Ledger& ledger);
    /// Every index in the result is good. Throws a Refusal that names the file and the line.
    static Ledger read(const std::function<QByteArray(const QString& name)>& contentsOf);
};

} // namespace recre::cartable
