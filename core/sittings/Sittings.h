#pragma once

#include "core/sittings/Sitting.h"

#include <QRandomGenerator>

namespace recre {

/// The one owner of games' lives. A game in which a person has played stays stored until it ends, or until it is given
/// up for a new one, and even that can be taken back.
///
/// Opening takes two steps, between which the window may load a long game in a worker, or ask about unsaved work:
/// a function below makes a plan, and begin() carries it out.
class Sittings {
public:
    /// How close a waiting game must be to what is chosen, to be resumed.
    enum class Match : std::uint8_t {
        /// See kindOf().
        Kind,
        /// The same options and seats.
        Options,
        Deal
    };

    explicit Sittings(Storage& storage, Calendar today = &QDate::currentDate);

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
    QStringList resumableKinds(ProfileId profile, const Game& game, const Roster& company);
    /// Who would sit at that setup if nobody said: the profile, with the people that it last played with. A boost does
    /// not pass from those of its last choice to whoever takes their seat.
    Seating seatingFor(ProfileId profile, const Setup& setup);

    /// Empty if it has gone, or cannot be decoded. This, and whatever may resume a game, throws a ReadError.
    std::optional<Plan> resume(ProfileId profile, const Version& version);
    /// The one that the home card resumes.
    std::optional<Plan> resumeInFront(ProfileId profile, const Game& game);
    /// The next game of a series that the profile has played in today, if it has chosen nothing else since.
    std::optional<Plan> continueSeries(ProfileId profile, const Game& game);
    /// These resume the game that matches, or else deal. A choice is remembered for the home card.
    Plan choose(ProfileId profile, const Setup& setup);
    /// For these very people: the game of others is not resumed.
    Plan choose(ProfileId profile, const Seating& seating, Match match = Match::Kind);
    Plan deal(ProfileId profile, const Setup& setup);
    Plan challenge(ProfileId profile, Audience audience = Audience::Readers);
    /// The tournament's next bout, from where it was left.
    Plan bout(ProfileId profile, const Tournament& tournament);
    /// A game in it that is over opens as a replay.
    static Plan file(ProfileId profile, const QString& path);
    /// These two store no game.
    Plan trial(ProfileId profile, const Setup& setup);
    static Plan replay(ProfileId profile, SeatedGame game);

    /// Throws a Refusal if the plan was still to be loaded, and cannot be.
    std::shared_ptr<Sitting> begin(Plan plan);
    /// For a plan that cannot be loaded: its waiting game, if it has one, gets out of the way of the next.
    void giveUp(const Plan& plan);

    /// For a change made between two bouts.
    void keep(const Tournament& tournament) { m_storage.tournaments().save(tournament); }

    /// These four give up the game, if it is in progress, for another at the same table.
    std::shared_ptr<Sitting> restart(Sitting& sitting);
    std::shared_ptr<Sitting> rematch(Sitting& sitting);
    std::shared_ptr<Sitting> swapSeats(Sitting& sitting);
    std::shared_ptr<Sitting> rearrange(Sitting& sitting, const Seating& seating);
    /// The same sitting if Sitting::giveSeat() can do it. Otherwise a new game, and the old one waits for its players.
    std::shared_ptr<Sitting> reseat(const std::shared_ptr<Sitting>& sitting, int seat,
                                    std::optional<ProfileId> profile);

private:
    std::vector<std::shared_ptr<Sitting>> live();
    std::shared_ptr<Sitting> liveAt(ProfileId profile, const Version& version);
    std::optional<Plan> findWaiting(ProfileId profile, const Setup& setup, Match match,
                                    const std::optional<Roster>& company = {});
    Roster rosterFor(ProfileId profile, const Setup& setup);
    Plan fresh(ProfileId profile, const Setup& setup, Plan::Source source);
    void placeFile(Plan& plan);
    std::shared_ptr<Sitting> replace(Sitting& sitting, const Seating& seating);
    Seating dealtAnew(Seating seating);

    Storage& m_storage;
    Calendar m_today;
    QRandomGenerator m_dealer{QRandomGenerator::system()->generate()};
    std::vector<std::weak_ptr<Sitting>> m_live;
};

} // namespace recre
