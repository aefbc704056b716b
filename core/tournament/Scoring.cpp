#include "core/tournament/Scoring.h"

namespace recre {
namespace {

void award(const TournamentGame& tournamentGame, int worth, std::vector<Placing>& placings)
{
    const auto opponents = static_cast<int>(tournamentGame.entrants.size()) - 1;
    for (std::size_t seat = 0; seat < tournamentGame.scores.size(); ++seat) {
        const TournamentGameScore own = tournamentGame.scores[seat];
        if (!own)
            continue;
        const auto beaten = static_cast<int>(
            std::ranges::count_if(tournamentGame.scores, [own](TournamentGameScore other) { return other < own; }));
        const auto equalled = static_cast<int>(std::ranges::count(tournamentGame.scores, own)) - 1;
        Placing& placing = placings[tournamentGame.entrants[seat]];
        placing.points += (worth * (2 * beaten + equalled) + opponents) / (2 * opponents);
        placing.wins += beaten == opponents ? 1 : 0;
    }
}

/// Merges the solo games of a puzzle round into one game, so that they can be scored against each other.
TournamentGame mergedPuzzleGames(const Round& puzzle, const std::vector<Entrant>& entrants)
{
    TournamentGame all;
    for (const TournamentGame& turn : puzzle.tournamentGames) {
        const int entrant = turn.entrants.front();
        const TournamentGameScore moves = turn.scores.front();
        all.entrants.push_back(entrant);
        all.scores.push_back(moves ? TournamentGameScore(*moves * (entrants[entrant].isBoosted ? -1 : -2))
                                   : std::nullopt);
    }
    return all;
}

} // namespace

std::vector<Placing> placingsAfter(const std::vector<Round>& rounds, const std::vector<Entrant>& entrants)
{
    std::vector<Placing> placings(entrants.size());
    for (int entrant = 0; Placing & placing : placings)
        placing.entrant = entrant++;
    for (const Round& round : rounds) {
        if (!round.isPuzzle()) {
            for (const TournamentGame& tournamentGame : round.tournamentGames)
                award(tournamentGame, Round::worth / static_cast<int>(tournamentGame.entrants.size()), placings);
        } else if (round.isSettled()) {
            award(mergedPuzzleGames(round, entrants), Round::worth, placings);
        }
    }

    const auto rankingKey = [](const Placing& placing) { return std::pair(placing.points, placing.wins); };
    std::ranges::stable_sort(placings, std::greater(), rankingKey);
    for (Placing& placing : placings)
        placing.place =
            1 + static_cast<int>(std::ranges::find(placings, rankingKey(placing), rankingKey) - placings.begin());
    return placings;
}

} // namespace recre
