#pragma once

#include "core/storage/Results.h"
#include "core/storage/StoredGames.h"

namespace recre {

/// Everybody moves up one seat.
Seating rotated(Seating seating);
/// The same table for its next game, not yet dealt anew. Among several people, another one starts.
Seating rematchOf(const Seating& seating);

/// With other people. Those who stay keep their boost, and a newcomer has the one that their profile suggests.
Seating reseated(const Seating& seating, const SeatAssignment& participants, const std::vector<Profile>& profiles);

} // namespace recre
