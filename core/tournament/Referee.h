#pragma once

#include "core/play/Cancellation.h"
#include "core/tournament/Scoring.h"

namespace recre::referee {

/// What a game gives its tournament, by seat.
std::vector<TournamentGameScore> scoresOf(const GameModel& model);

/// Plays a bout between computers, on any thread. One that drags on is judged as it stands.
std::vector<TournamentGameScore> playOut(const Setup& setup, const Cancellation& cancellation = {});

} // namespace recre::referee
