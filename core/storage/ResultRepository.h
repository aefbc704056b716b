#pragma once

#include "core/storage/Attempt.h"
#include "core/storage/Repository.h"
#include "core/storage/StoredGames.h"
#include "core/storage/Streak.h"
#include "core/tournament/Tournament.h"

namespace recre {

class ProfileRepository;

/// The finished games, one by one. Only core/sessions adds them.
class ResultRepository : public Repository {
    Q_DECLARE_TR_FUNCTIONS(ResultRepository)

public:
    /// Takes in the games that an earlier launch could not store.
    ResultRepository(storage::DatabaseWorker& worker, const ProfileRepository& profiles);

    /// Adds the results, removes the game in progress and moves its tournament on, in one transaction. `performances`
    /// is by seat. A profile never gets the same ending twice; heeding Record::counted is up to the caller.
    void add(const SaveHandle& handle, const SeatedGame& game, const std::vector<Performance>& performances,
             const std::optional<Tournament>& tournament = {},
             const QDateTime& finishedAt = QDateTime::currentDateTimeUtc());

    /// The latest results, oldest first.
    std::vector<Result> history(ProfileId profile, const QString& game, const QString& variant, int count) const;
    /// Throws a UserError for a game that was erased or cannot be decoded.
    std::optional<SeatedGame> replay(ResultId result) const;
    /// The earliest first.
    std::vector<QDate> challengesWon(ProfileId profile) const;
    Streak streak(ProfileId profile, QDate today) const { return Streak::of(challengesWon(profile), today); }
    /// The most frequent opponent first.
    std::vector<Duel> duels(ProfileId profile) const;
    /// Of every profile, with the games in progress.
    Attempts attempts(const AttemptFilter& filter) const;
    /// The deals that several profiles have finished in games of their own, the latest first.
    std::vector<Setup> sharedDeals(int count) const;
    /// Every result, for a spreadsheet.
    QByteArray csv() const;

    /// The files of the finished games that wait for the database of that folder.
    static QStringList backupsIn(const QString& folder);
    /// Adds the game that such a file holds. Throws a UserError.
    static void addBackup(storage::Connection& sql, const QByteArray& contents);

private:
    void recoverBackup(const QString& path);

    const ProfileRepository& m_profiles;
};

} // namespace recre
