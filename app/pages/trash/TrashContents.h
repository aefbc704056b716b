#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

/// Erases what has had its time, and lists the rest, the latest first.
std::vector<Discarded> sortOutTrash(Frontends frontends, Services& services);

} // namespace recre
