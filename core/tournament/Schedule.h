#pragma once

#include "core/play/Game.h"
#include "core/play/Random.h"

namespace recre::schedule {

/// The entrants of one bout, by seat. The first starts.
using Table = std::vector<int>;

/// A game for each round. None comes back before all have been played, and puzzles, duels and games for four alternate.
std::vector<const Game*> games(std::vector<const Game*> choice, int rounds, Random& random);

/// As many tables as there are entrants, each of whom takes every seat once: so all play, and start, equally often.
/// Those who met at the `earlier` tables are kept apart where possible.
std::vector<Table> tables(std::vector<int> entrants, int seats, const std::vector<Table>& earlier, Random& random);

} // namespace recre::schedule
