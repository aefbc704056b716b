#pragma once

#include "core/play/SeatAssignment.h"
#include "core/tournament/Scoring.h"

namespace recre {

/// An afternoon of games, as a plain value. A round is dealt once the one before is over, among those who are still
/// there.
class Tournament {
public:
    static constexpr int leastEntrants = 2;
    static constexpr int mostEntrants = 8;

    /// In rounds.
    enum class Length : std::uint8_t { Short = 3, Medium = 6, Long = 9 };

    struct Terms {
        SeatAssignment participants;
        /// By place in the roster.
        std::vector<Entrant> entrants;
        std::vector<const Game*> games;
        Length length = Length::Short;
        Audience audience = Audience::Readers;
        QDate day;
    };

    /// The bout to play now.
    struct NextGame {
        /// Its Record::id, which holds for as long as its players do.
        QUuid id;
        Setup setup;
        SeatAssignment participants;
        schedule::Table entrants;
    };

    /// `seed` is below shortSeeds.
    Tournament(const Terms& terms, int seed);
    friend bool operator==(const Tournament&, const Tournament&) = default;

    /// Throws a UserError.
    static Tournament fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    const QUuid& id() const { return m_id; }
    QDate day() const { return m_day; }
    const SeatAssignment& participants() const { return m_participants; }
    const std::vector<Entrant>& entrants() const { return m_entrants; }
    /// The game of each round.
    const std::vector<const Game*>& programme() const { return m_programme; }
    /// Those dealt so far.
    const std::vector<Round>& rounds() const { return m_rounds; }
    /// Rises at each change, so that an older state never replaces a newer one.
    int revision() const { return m_revision; }

    bool isOver() const { return m_rounds.empty() || m_rounds.back().isSettled(); }
    std::vector<Placing> placings() const { return placingsAfter(m_rounds, m_entrants); }

    /// These four need a tournament that is not over.
    NextGame next() const;
    /// By seat of next(). With none, the bout is passed over and earns nothing.
    void settle(const std::vector<TournamentGameScore>& scores = {});
    /// They keep their points, come last in what is left of this round, and are not dealt into the next.
    void leave(int entrant);
    /// The round under way does not count, as some have played more of it than others.
    void stop();

    /// For a profile that was deleted, or that a cartable brings.
    void giveSeat(int entrant, std::optional<ProfileId> profile) { m_participants.give(entrant, profile); }

private:
    Tournament() = default;

    schedule::Table presentAmong(schedule::Table entrants) const;
    schedule::Table present() const;
    bool hasPlayersForNextTournamentGame() const;
    Random randomFor(std::size_t round) const;
    void record(const std::vector<TournamentGameScore>& scores);
    void moveOn();
    void dealRound();

    QUuid m_id = QUuid::createUuid();
    int m_seed = 0;
    QDate m_day;
    SeatAssignment m_participants;
    std::vector<Entrant> m_entrants;
    Audience m_audience = Audience::Readers;
    std::vector<const Game*> m_programme;
    std::vector<Round> m_rounds;
    int m_revision = 0;
};

} // namespace recre
