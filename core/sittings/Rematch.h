#pragma once

#include "core/storage/Results.h"
#include "core/storage/StoredGames.h"

namespace recre {

/// Everybody moves up one seat.
Seating rotated(Seating seating);
/// The same table for its next game, not yet dealt anew. Among several people, another one starts.
Seating rematchOf(const Seating& seating);

/// After Roster::give(). Those who stay keep their boost, and a newcomer has the one that their profile suggests.
Seating reseated(const Seating& seating, int seat, std::optional<ProfileId> profile,
                 const std::vector<Profile>& profiles);

} // namespace recre
