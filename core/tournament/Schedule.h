#pragma once

#include "core/play/Game.h"
#include "core/play/Random.h"

namespace recre::schedule {

/// The entrants of one tournament game, by seat. The first starts.
using Table = std::vector<int>;

/// Picks a game for each round. None repeats until all are played; puzzles, duels and four-player games alternate.
std::vector<const Game*> games(std::vector<const Game*> choice, int rounds, Random& random);

/// Makes one table per entrant. Each entrant takes every seat once, so all play, and start, equally often. Entrants who
/// met at the `earlier` tables are kept apart where possible.
std::vector<Table> tables(std::vector<int> entrants, int seats, const std::vector<Table>& earlier, Random& random);

} // namespace recre::schedule
