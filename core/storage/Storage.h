#pragma once

#include "core/storage/Attempt.h"
#include "core/storage/Results.h"
#include "core/storage/StoredGames.h"
#include "core/storage/Streak.h"
#include "core/tournament/Tournament.h"

#include <QObject>

#include <functional>
#include <map>
#include <memory>

namespace recre {

namespace storage {
class Connection;
class Worker;
} // namespace storage

/// All that players keep, in one SQLite database. Writes return at once and happen in order in a worker; reads see
/// every write asked for before them. A failure is told once, through troubled(), and play goes on. Only while another
/// process keeps the database locked do reads go ahead of the writes that it holds up.
///
/// What concerns a game's life is written by core/sittings alone.
class Storage : public QObject {
    Q_OBJECT

public:
    /// For each profile and game, that many of the latest games given up are kept, and as many of the longest.
    static constexpr int abandonedKept = 5;

    explicit Storage(const QString& folder, QObject* parent = nullptr);
    /// Finishes the writes.
    ~Storage() override;

    /// Oldest first, and never empty.
    std::vector<Profile> profiles();
    /// These five throw a Refusal rather than wait for another process's lock.
    /// Names are trimmed, cleared of control characters and cut. If nothing is left, a new profile is named as the
    /// first one, and an old one keeps its name.
    /// Without that of a first launch, unless somebody has made it their own or played with it.
    std::vector<Profile> claimedProfiles();
    ProfileId addProfile(const QString& name, const QString& avatar, Audience audience = Audience::Readers);
    void updateProfile(const Profile& profile);
    /// To the trash: it then shows nowhere, but keeps all that it had.
    void removeProfile(ProfileId profile, QDate today = QDate::currentDate());
    /// Returns its name, which is numbered if another profile has taken it.
    QString bringBack(ProfileId profile);
    /// For good, with its results, and the games in progress that it shares with nobody. Only from the trash.
    void eraseProfile(ProfileId profile);
    std::vector<TrashedProfile> trashedProfiles();

    /// For its host and each seated profile. If another window has gone on with the same game, both are kept; if it has
    /// deleted one of these profiles, that profile comes back. The player is told of either.
    void keep(const Hold& hold, const SeatedGame& game);
    /// Does nothing to a game that another window has taken over.
    void keepTime(const Hold& hold, std::chrono::milliseconds playTime);
    void bringForward(const QUuid& key, ProfileId profile);
    /// The profile's games in that game, but those of that kind and the challenges.
    void setOthersAside(ProfileId profile, const Setup& setup);
    void abandon(const Hold& hold);
    /// The game is no longer in progress.
    void release(const Hold& hold);
    /// Adds the results and releases the game, in one transaction. `performances` is by seat. A profile never gets the
    /// same ending twice; heeding Record::counted is up to the caller. A bout's tournament moves on in the same
    /// transaction.
    void finish(const Hold& hold, const SeatedGame& game, const std::vector<Performance>& performances,
                const std::optional<Tournament>& tournament = {});

    /// The latest played first.
    std::vector<WaitingGame> waiting(ProfileId profile);
    /// Changes nothing: the game stays where it is until the hold is used.
    std::optional<ResumedGame> resume(const QUuid& key, ProfileId profile);
    /// By its Record::id.
    std::optional<ResumedGame> resumeBout(const QUuid& id, ProfileId profile);
    /// Whether a game with that Record::id waits or has ended, for anybody.
    bool hasSeen(const QUuid& id);

    /// What the profile plays next in that game.
    void rememberChoice(ProfileId profile, const Seating& seating);
    std::optional<Seating> lastChoice(ProfileId profile, const QString& game);
    /// After a shared game. It stands before the choice for that day, or until another choice is made.
    void rememberRematch(ProfileId profile, const Seating& seating, QDate day);
    std::optional<Seating> rematch(ProfileId profile, const QString& game, QDate day);
    /// The people of its latest choice or rematch for several, in any game, as Roster::people() gives them.
    std::vector<std::optional<ProfileId>> companions(ProfileId profile);

    void addSighting(ProfileId profile, const Sighting& sighting);
    std::vector<Sighting> sightings(ProfileId profile, const QString& deal);

    /// Unless another window has taken it further. A bout in progress that it no longer waits for is dropped.
    void keep(const Tournament& tournament);
    std::optional<Tournament> tournamentUnderWay();
    /// The latest is of age 0. Those stopped in their first round are left out.
    std::optional<Tournament> endedTournament(int age);
    Tally tournamentTally(ProfileId profile);

    Series series(const Seating& seating);
    void resetSeries(const Seating& seating);

    /// Without a profile, that of the whole family. The record of a challenge is that of its day.
    Standing standing(std::optional<ProfileId> profile, const Setup& setup);
    Standings standings(ProfileId profile, const QString& game);
    /// Of those who have played that variant, or that day's challenge.
    std::map<ProfileId, Standing> standingsAt(const Setup& setup);
    Tally tally(std::optional<ProfileId> profile, const QString& game);
    /// The most played first.
    std::vector<PlayedVariant> playedVariants(const QString& game);
    /// One of the setups played under that key.
    std::optional<Setup> sampleOf(const QString& game, const QString& variant);
    /// The latest results, oldest first.
    std::vector<Result> history(ProfileId profile, const QString& game, const QString& variant, int count);
    std::optional<SeatedGame> replay(ResultId result);
    /// The earliest first.
    std::vector<QDate> challengesWon(ProfileId profile);
    Streak streak(ProfileId profile, QDate today) { return Streak::of(challengesWon(profile), today); }
    /// The most frequent opponent first.
    std::vector<Duel> duels(ProfileId profile);
    /// Of every profile.
    Attempts attempts(const AttemptFilter& filter);
    /// The deals that several profiles have finished in games of their own, the latest first.
    std::vector<Setup> sharedDeals(int count);

    /// Every result, for a spreadsheet.
    QByteArray csv();
    /// The same from a folder that is left as it is. Throws a Refusal.
    static QByteArray csvOf(const QString& folder);

    /// Waits until every write asked for so far is on the disk, or has failed.
    void flush();

signals:
    /// A whole sentence for the player. It comes through the event loop, so also for trouble met while opening.
    void troubled(const QString& message);

private:
    /// From any thread.
    void tell(const QString& message);
    void writeAtOnce(const std::function<void(storage::Connection&)>& write);
    std::vector<Profile> seenAmong(const Hold& hold, const Roster& roster) const;
    void restore(storage::Connection& sql, const std::vector<Profile>& players);

    /// Every profile that this window has listed and not deleted itself.
    std::map<ProfileId, Profile> m_seen;
    std::vector<Profile> m_lastList;
    std::unique_ptr<storage::Worker> m_worker;
};

} // namespace recre
