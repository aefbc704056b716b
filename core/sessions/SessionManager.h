#pragma once

#include "core/sessions/GameSession.h"

#include <QRandomGenerator>

namespace recre {

/// The one owner of games' lives. A game in which a person has played stays stored until it ends, or until it is given
/// up for a new one, and even that can be taken back.
///
/// Opening takes two steps, between which the window may load a long game in a worker, or ask about unsaved work:
/// a function below makes a plan, and begin() carries it out.
class SessionManager {
public:
    /// How close a waiting game must be to what is chosen, to be resumed.
    enum class Match : std::uint8_t {
        /// See kindOf().
        Kind,
        /// The same options and seats.
        Options,
        Deal
    };

    explicit SessionManager(Storage& storage, Calendar today = &QDate::currentDate);

    QDate today() const { return m_today(); }
    /// A seed short enough for a game code.
    std::uint64_t newSeed() { return m_dealer.bounded(shortSeeds); }
    /// Makes the deals repeatable.
    void seedDealer(quint32 seed) { m_dealer.seed(seed); }

    /// A game in real time is otherwise up to a second ahead of what is stored.
    void storeAll();

    /// The latest played first. None if they cannot be read: a new game then starts, and they stay stored.
    std::vector<WaitingGame> waiting(ProfileId profile);
    /// Which of them the game's home card resumes, and which the challenge's.
    static std::optional<WaitingGame> inFront(const std::vector<WaitingGame>& waiting, const Game& game);
    static std::optional<WaitingGame> challengeOf(const std::vector<WaitingGame>& waiting, QDate day);
    /// The profile's latest games in that game, with who plays them.
    std::vector<std::pair<WaitingGame, Seating>> latest(ProfileId profile, const Game& game, int count);
    /// The kinds of game that choose() would resume for that company.
    QStringList resumableKinds(ProfileId profile, const Game& game, const SeatAssignment& company);
    /// Who would sit at that setup if nobody said: the profile, with the people that it last played with. A boost does
    /// not pass from those of its last choice to whoever takes their seat.
    Seating seatingFor(ProfileId profile, const Setup& setup);

    /// Empty if it has gone, or cannot be decoded. This, and whatever may resume a game, throws a ReadError.
    std::optional<LaunchRequest> resume(ProfileId profile, const SaveRevision& version);
    /// The one that the home card resumes.
    std::optional<LaunchRequest> resumeInFront(ProfileId profile, const Game& game);
    /// The next game of a series that the profile has played in today, if it has chosen nothing else since.
    std::optional<LaunchRequest> continueSeries(ProfileId profile, const Game& game);
    /// These resume the game that matches, or else deal. A choice is remembered for the home card.
    LaunchRequest choose(ProfileId profile, const Setup& setup);
    /// For these very people: the game of others is not resumed.
    LaunchRequest choose(ProfileId profile, const Seating& seating, Match match = Match::Kind);
    LaunchRequest deal(ProfileId profile, const Setup& setup);
    LaunchRequest challenge(ProfileId profile, Audience audience = Audience::Readers);
    /// The tournament's next bout, from where it was left.
    LaunchRequest tournamentGame(ProfileId profile, const Tournament& tournament);
    /// A game in it that is over opens as a replay.
    static LaunchRequest file(ProfileId profile, const QString& path);
    /// These two store no game.
    LaunchRequest trial(ProfileId profile, const Setup& setup);
    static LaunchRequest replay(ProfileId profile, SeatedGame game);

    /// Throws a UserError if the plan was still to be loaded, and cannot be.
    std::shared_ptr<GameSession> begin(LaunchRequest request);
    /// For a plan that cannot be loaded: its waiting game, if it has one, gets out of the way of the next.
    void giveUp(const LaunchRequest& request);

    /// For a change made between two bouts.
    void keep(const Tournament& tournament) { m_storage.tournaments().save(tournament); }

    /// These four give up the game, if it is in progress, for another at the same table.
    std::shared_ptr<GameSession> restart(GameSession& session);
    std::shared_ptr<GameSession> rematch(GameSession& session);
    std::shared_ptr<GameSession> swapSeats(GameSession& session);
    std::shared_ptr<GameSession> rearrange(GameSession& session, const Seating& seating);
    /// The same sitting if GameSession::giveSeat() can do it. Otherwise a new game, and the old one waits for its
    /// players.
    std::shared_ptr<GameSession> reseat(const std::shared_ptr<GameSession>& session, int seat,
                                        std::optional<ProfileId> profile);

private:
    std::vector<std::shared_ptr<GameSession>> live();
    std::shared_ptr<GameSession> liveAt(ProfileId profile, const SaveRevision& version);
    std::optional<LaunchRequest> findWaiting(ProfileId profile, const Setup& setup, Match match,
                                             const std::optional<SeatAssignment>& company = {});
    SeatAssignment participantsFor(ProfileId profile, const Setup& setup);
    LaunchRequest fresh(ProfileId profile, const Setup& setup, LaunchRequest::Source source);
    void placeFile(LaunchRequest& request);
    std::shared_ptr<GameSession> replace(GameSession& session, const Seating& seating);
    Seating dealtAnew(Seating seating);

    Storage& m_storage;
    Calendar m_today;
    QRandomGenerator m_dealer{QRandomGenerator::system()->generate()};
    std::vector<std::weak_ptr<GameSession>> m_live;
};

} // namespace recre
