#pragma once

#include "app/games/frontend/Page.h"

namespace recre {

/// Handles gamepad input. The page is offered it first; otherwise it moves the focus, or becomes the key that the
/// focused control expects.
void operate(Page& page, const Intent& intent);

} // namespace recre
