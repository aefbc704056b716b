#pragma once

#include "core/sessions/Attendance.h"
#include "core/sessions/GameSession.h"

#include <QRandomGenerator>

namespace recre {

/// Starts, resumes and replaces every GameSession. A game in which a person has played stays stored until it ends or is
/// abandoned for a new one, and an abandoned game can be brought back.
///
/// Opening takes two steps: a function below makes a LaunchRequest, and begin() carries it out. In between, the window
/// may load a long game in a worker, or ask about unsaved work.
class SessionManager {
public:
    /// How closely a waiting (unfinished) game must match the chosen setup to be resumed.
    enum class Match : std::uint8_t {
        /// Both setups have the same kindOf().
        Kind,
        /// Both setups have the same options and seats.
        Options,
        Deal
    };

    explicit SessionManager(Storage& storage, Calendar today = &QDate::currentDate);

    QDate today() const { return m_today(); }
    /// A seed short enough for a game code.
    std::uint64_t newSeed() { return m_seedGenerator.bounded(shortSeeds); }
    /// Makes the deals repeatable.
    void seedGenerator(quint32 seed) { m_seedGenerator.seed(seed); }

    /// Sets a function to call each time a game has ended and its result is on its way to the disk.
    void onGameFinished(std::function<void()> listener) { m_finishListener = std::move(listener); }

    /// Sets the function that tells who is here. Without one, each profile is alone.
    void setAttendance(std::function<Attendance()> attendance) { m_attendance = std::move(attendance); }
    /// The people whom a game of `profile` seats in `seats`: that profile, then the others who are here.
    std::vector<ProfileId> peopleFor(ProfileId profile, int seats) const;
    /// Stores every open game that has changed. A real-time game is otherwise saved only once a second.
    void storeAll();

    /// The profile's unfinished games, latest played first. Empty if they cannot be read: a new game then starts, and
    /// they stay stored.
    std::vector<UnfinishedGame> waiting(ProfileId profile);
    /// The unfinished games of the profile, then those of the others who are here.
    std::vector<UnfinishedGame> waitingWithCompany(ProfileId profile);
    /// The waiting game that the game's home card resumes: one that seats as many of those who are here as it can, and
    /// nobody else.
    std::optional<UnfinishedGame> inFront(ProfileId profile, const std::vector<UnfinishedGame>& waiting,
                                          const Game& game) const;
    /// The waiting game that the challenge's card resumes.
    static std::optional<UnfinishedGame> challengeOf(const std::vector<UnfinishedGame>& waiting,
                                                     const Setup& challenge);
    /// The profile's latest `count` waiting games of `game`, each with its seating.
    std::vector<std::pair<UnfinishedGame, Seating>> latest(ProfileId profile, const Game& game, int count);
    /// The kinds of game that choose() would resume for the participants in `company`.
    QStringList resumableKinds(ProfileId profile, const Game& game, const SeatAssignment& company);
    /// The default seating for a setup: the profile, with the others who are here. A newcomer does not
    /// inherit the boost of the person whose seat they take.
    Seating seatingFor(ProfileId profile, const Setup& setup);

    /// A request for a saved game; empty if it is gone or cannot be decoded. Throws a ReadError, as does every function
    /// that may resume a game.
    std::optional<LaunchRequest> resume(ProfileId profile, const SaveRevision& version);
    /// A request for what the game's home card opens: its game in progress, or the next game of today's series, or else
    /// `nextSetup`, which is called only then. It seats the first of those who are here, and nobody else.
    LaunchRequest homeCard(ProfileId profile, const Game& game, const std::function<Setup()>& nextSetup);
    /// choose(), deal() and challenge() resume a matching game or start one. A choice is remembered for the home card.
    LaunchRequest choose(ProfileId profile, const Setup& setup);
    /// Like choose() above, but resumes only a game with exactly these participants.
    LaunchRequest choose(ProfileId profile, const Seating& seating, Match match = Match::Kind);
    LaunchRequest deal(ProfileId profile, const Setup& setup);
    LaunchRequest challenge(ProfileId profile, Audience audience = Audience::Readers);
    /// A request for the tournament's next game, resumed if it was begun.
    LaunchRequest tournamentGame(ProfileId profile, const Tournament& tournament);
    /// A request for a saved file. A finished game opens as a replay.
    static LaunchRequest file(ProfileId profile, const QString& path);
    /// trial() and replay() open games that are never stored.
    LaunchRequest trial(ProfileId profile, const Setup& setup);
    static LaunchRequest replay(ProfileId profile, SeatedGame game);

    /// Opens the requested game, loading it first if need be. Throws a UserError if loading fails.
    std::shared_ptr<GameSession> begin(LaunchRequest request);
    /// Call when a request cannot be loaded: abandons its waiting game, if any, so that it is not resumed again.
    void abandonUnloadable(const LaunchRequest& request);

    /// Saves a tournament that was changed between two of its games.
    void keep(const Tournament& tournament) { m_storage.tournaments().save(tournament); }

    /// restart(), rematch(), swapSeats() and rearrange() abandon a game in progress for another with the same players.
    std::shared_ptr<GameSession> restart(GameSession& session);
    std::shared_ptr<GameSession> rematch(GameSession& session);
    std::shared_ptr<GameSession> swapSeats(GameSession& session);
    std::shared_ptr<GameSession> rearrange(GameSession& session, Seating seating);
    /// Returns `session` if GameSession::giveSeat() can make the change. Otherwise a new game; the old one stays saved.
    std::shared_ptr<GameSession> reseat(const std::shared_ptr<GameSession>& session, int seat,
                                        std::optional<ProfileId> profile);

private:
    std::vector<std::shared_ptr<GameSession>> live();
    std::shared_ptr<GameSession> findLiveSession(ProfileId profile, const SaveRevision& version);
    std::optional<LaunchRequest> findWaiting(ProfileId profile, const Setup& setup, Match match,
                                             const std::optional<SeatAssignment>& company = {});
    LaunchRequest newGameRequest(ProfileId profile, const Setup& setup, LaunchRequest::Source source);
    /// A new game for exactly `people`, from a setup that was chosen for others.
    Seating adaptedTo(const std::vector<ProfileId>& people, const Setup& setup);
    void resolveFileRequest(LaunchRequest& request);
    std::shared_ptr<GameSession> replace(GameSession& session, const Seating& seating);
    Seating dealtAnew(Seating seating);

    Storage& m_storage;
    Calendar m_today;
    std::function<void()> m_finishListener;
    std::function<Attendance()> m_attendance = [] { return Attendance(); };
    QRandomGenerator m_seedGenerator{QRandomGenerator::system()->generate()};
    std::vector<std::weak_ptr<GameSession>> m_live;
};

} // namespace recre
