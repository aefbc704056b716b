#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

/// The looks of each game of the catalogue, in the same order.
Frontends allFrontends();

} // namespace recre
