#pragma once

#include "core/tournament/Schedule.h"

namespace recre {

/// An entrant's score in a bout: the highest wins, but for a puzzle, where it counts moves. Empty for who was absent
/// or gave up.
using TournamentGameScore = std::optional<int>;

/// One game of a tournament.
struct TournamentGame {
    schedule::Table entrants;
    /// By seat. Empty until it is settled.
    std::vector<TournamentGameScore> scores;

    friend bool operator==(const TournamentGame&, const TournamentGame&) = default;
    bool isSettled() const { return !scores.empty(); }
};

/// Everybody at the same game.
struct Round {
    /// For beating every opponent all through it.
    static constexpr int worth = 12;

    const Game* game = nullptr;
    int seed = 0;
    std::vector<TournamentGame> tournamentGames;

    friend bool operator==(const Round&, const Round&) = default;
    /// Taken in turn on one deal, and scored once all have played.
    bool isPuzzle() const { return game->traits().maxSeats == 1; }
    bool isSettled() const { return std::ranges::all_of(tournamentGames, &TournamentGame::isSettled); }
};

struct Entrant {
    /// In a puzzle, their moves count half.
    bool isBoosted = false;
    bool hasLeft = false;

    friend bool operator==(const Entrant&, const Entrant&) = default;
};

struct Placing {
    int entrant = 0;
    int points = 0;
    int wins = 0;
    /// From 1.
    int place = 1;

    friend bool operator==(const Placing&, const Placing&) = default;
};

/// Points are in proportion to the opponents beaten, and one who is equalled counts half. The most points come first,
/// then the most wins; beyond that, a place is shared.
std::vector<Placing> placingsAfter(const std::vector<Round>& rounds, const std::vector<Entrant>& entrants);

} // namespace recre
