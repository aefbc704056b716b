#pragma once

#include "core/play/Performance.h"
#include "core/play/SeatType.h"

namespace recre {

/// What a computer says when its game has ended with that outcome for itself.
QString remarkOf(BotLevel level, Outcome outcome);

} // namespace recre
