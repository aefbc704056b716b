#pragma once

#include "core/storage/StoredGames.h"

namespace recre {

/// Everybody moves up one seat.
Seating rotated(Seating seating);
/// The same table for its next game, not yet dealt anew. Among several people, another one starts.
Seating rematchOf(const Seating& seating);

} // namespace recre
