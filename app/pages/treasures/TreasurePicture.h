#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

/// The picture of an item as `wearer` would have it: a hat on their head, a snake in their colour.
Drawing treasurePicture(const Wearable& item, const Portrait& wearer, Frontends frontends);

} // namespace recre
