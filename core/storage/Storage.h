#pragma once

#include "core/storage/Results.h"

#include <QObject>

#include <map>
#include <memory>

namespace recre {

namespace storage {
class Worker;
}

/// Each profile keeps one game in progress for each game, and one for the daily challenge.
QString slotOf(const Setup& setup);
/// Where a game waits while one with other options or players is played. A challenge never waits.
QString asideSlotOf(const Setup& setup);

/// All that players keep, in one SQLite database. Writes return at once and happen in order in a worker; reads see
/// every write asked for before them. Nothing here throws: a failure is told once, through troubled(), and play goes
/// on. Only while another process keeps the database locked do reads go ahead of the writes that it holds up.
class Storage : public QObject {
    Q_OBJECT

public:
    explicit Storage(const QString& folder, QObject* parent = nullptr);
    /// Finishes the writes.
    ~Storage() override;

    /// Oldest first, and never empty.
    std::vector<Profile> profiles();
    /// Names are trimmed, cleared of control characters and cut. If nothing is left, a new profile is named as the
    /// first one, and an old one keeps its name.
    ProfileId addProfile(const QString& name, const QString& avatar);
    void updateProfile(const Profile& profile);
    /// With its results and its games in progress.
    void removeProfile(ProfileId profile);

    /// These two replace and remove the game in progress in that slot. One of another variant is set aside instead.
    void keep(ProfileId profile, const Record& record);
    void discard(ProfileId profile, const Setup& setup);
    std::optional<Record> inProgress(ProfileId profile, const QString& slot);

    struct Progress {
        int moves = 0;
        std::chrono::milliseconds playTime{0};
        QDate challengeDay;
        /// Tells its variant, whichever slot it is in.
        QString asideSlot;
    };
    /// By slot, without reading the games themselves.
    std::map<QString, Progress> progress(ProfileId profile);

    /// The variant that the profile last chose for that game.
    void rememberChoice(ProfileId profile, const Setup& setup);
    std::optional<Setup> lastChoice(ProfileId profile, const QString& game);

    /// Adds the result and ends that game in progress, in one transaction. The same ending is never added twice.
    /// A game with another Record::id stays in the slot. Heeding Record::counted is up to the caller.
    void finish(ProfileId profile, const Record& record, const Performance& performance);

    /// Without a profile, that of the whole family.
    Standing standing(std::optional<ProfileId> profile, const QString& game, const QString& variant);
    /// By variant key.
    std::map<QString, Standing> standings(ProfileId profile, const QString& game);
    Tally tally(std::optional<ProfileId> profile, const QString& game);
    /// The most played first.
    std::vector<PlayedVariant> playedVariants(const QString& game);
    /// The latest results, oldest first.
    std::vector<Result> history(ProfileId profile, const QString& game, const QString& variant, int count);
    std::optional<Record> replay(ResultId result);
    /// The latest result on the same variant and seed.
    std::optional<ResultId> lastOfDeal(ProfileId profile, const Setup& setup);

    struct Streak {
        int days = 0;
        bool includesToday = false;
    };
    /// Daily challenges won on consecutive days, up to today or yesterday.
    Streak streak(ProfileId profile, QDate today);

    /// Every result, for a spreadsheet.
    QByteArray csv();

    /// Waits until every write asked for so far is on the disk, or has failed.
    void flush();

signals:
    /// A whole sentence for the player. It comes through the event loop, so also for trouble met while opening.
    void troubled(const QString& message);

private:
    std::unique_ptr<storage::Worker> m_worker;
};

} // namespace recre
