#pragma once

#include "core/play/Cancellation.h"
#include "core/tournament/Scoring.h"

namespace recre::referee {

/// Each seat's tournament score in a game.
std::vector<TournamentGameScore> scoresOf(const GameModel& model);

/// Plays a tournament game between computers, on any thread. A game that lasts too long is scored as it stands.
std::vector<TournamentGameScore> playOut(const Setup& setup, const Cancellation& cancellation = {});

} // namespace recre::referee
