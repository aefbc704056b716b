#pragma once

#include "core/storage/Results.h"
#include "core/storage/StoredGames.h"

namespace recre {

/// The seating after everybody moves up one seat.
Seating rotated(Seating seating);
/// The seating for the same players' next game, still with the old seed. With several people, another one starts.
Seating rematchOf(const Seating& seating);

/// The seating with other participants. Those who stay keep their boost; a newcomer gets their profile's default.
Seating reseated(const Seating& seating, const SeatAssignment& participants, const std::vector<Profile>& profiles);

} // namespace recre
