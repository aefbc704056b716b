#pragma once

#include "core/storage/Repository.h"
#include "core/storage/Results.h"
#include "core/storage/StoredGames.h"
#include "core/storage/Streak.h"
#include "core/tournament/Tournament.h"

namespace recre {

class ProfileRepository;

/// Stores the result and the replay of each finished game. Only core/sessions adds results.
class ResultRepository : public Repository {
    Q_DECLARE_TR_FUNCTIONS(ResultRepository)

public:
    /// The most stars that one game gives a profile in a day, so that repeating the quickest game is no short cut.
    static constexpr int dailyStarLimit = 15;

    /// Also recovers, from their backup files, the finished games that an earlier launch could not store.
    ResultRepository(storage::DatabaseWorker& worker, const ProfileRepository& profiles);

    /// Adds the results, removes the game in progress and saves `tournament`, in one transaction. `performances` is
    /// indexed by seat. A profile never gets the same ending twice, but the caller must check Record::counted.
    void add(const SaveHandle& handle, const SeatedGame& game, const std::vector<Performance>& performances,
             const std::optional<Tournament>& tournament = {},
             const QDateTime& finishedAt = QDateTime::currentDateTimeUtc());

    /// The profile's last `count` results in a variant, oldest first.
    std::vector<Result> history(ProfileId profile, const QString& game, const QString& variant, int count) const;
    /// Throws a UserError for a game that was erased or cannot be decoded.
    std::optional<SeatedGame> replay(ResultId result) const;
    /// The days on which the profile won the daily challenge, earliest first.
    std::vector<QDate> challengesWon(ProfileId profile) const;
    Streak streak(ProfileId profile, QDate today) const { return Streak::of(challengesWon(profile), today); }
    /// The stars that the profile has collected. A result gives its own stars, and at least one. Where a game has
    /// none, a win gives three, a draw two and a defeat one.
    CountByGame starsByGame(ProfileId profile) const;
    /// The games that each profile finished on that day, by this computer's clock.
    std::map<ProfileId, Tally> talliesOn(QDate day) const;
    /// The profile's wins, losses and draws against each other profile, most frequent opponent first.
    std::vector<Duel> duels(ProfileId profile) const;
    /// All results as the contents of a CSV file.
    QByteArray csv() const;

    /// The paths of the folder's backup files (`unsaved-*.json`): finished games not yet written to the database.
    static QStringList backupsIn(const QString& folder);
    /// Adds the finished game that a backup file contains. Throws a UserError.
    static void addBackup(storage::Connection& sql, const QByteArray& contents);

private:
    void recoverBackup(const QString& path);

    const ProfileRepository& m_profiles;
};

} // namespace recre
