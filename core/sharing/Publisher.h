#pragma once

#include "core/cartable/ExportSelection.h"
#include "core/sharing/SharedFileTable.h"

namespace recre::sharing {

/// The second half of an exchange: writes what this computer has and the shared folder lacks, and then deletes this
/// computer's files that are out of date. Failures are thrown as a UserError.
class Publisher {
public:
    /// A file of results is closed at this size. Until then each exchange replaces it, and the others read it again.
    static constexpr int resultsPerFile = 500;

    Publisher(storage::DataFolder& data, QString dataFolder, const SharedFolder& shared, QString computer)
        : m_data(data), m_dataFolder(std::move(dataFolder)), m_shared(shared), m_computer(std::move(computer))
    {
    }

    void publish(QDate today, const Progress& progress);

private:
    void readState(storage::Connection& sql, QDate today);

    void publishResults(const Progress& progress);
    /// Assigns some results that are in no file to a new one. Empty if there is none left.
    std::optional<known_files::Row> nextResultsFile(storage::Connection& sql) const;
    bool isInFolder(SharedFile::Kind kind, const QString& tag) const;
    known_files::Row addOwnRow(storage::Connection& sql, SharedFile::Kind kind, const QString& tag,
                               std::vector<ProfileId> profiles = {}) const;
    void write(const known_files::Row& row, cartable::ExportSelection selection);
    void replace(SharedFile::Kind kind, const QString& tag,
                 const std::function<void(cartable::ExportSelection&)>& select);
    void remove(const known_files::Row& row);

    storage::DataFolder& m_data;
    QString m_dataFolder;
    const SharedFolder& m_shared;
    QString m_computer;
    std::vector<known_files::Row> m_files;
    std::vector<Profile> m_profiles;
    /// The profiles whose results may stay in the folder: neither erased, nor removed from every computer.
    std::set<ProfileId> m_keptProfiles;
    QString m_playersTag;
    /// Empty if there is no deck or level, and none was ever removed.
    QString m_libraryTag;
};

} // namespace recre::sharing
