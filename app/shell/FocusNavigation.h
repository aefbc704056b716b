#pragma once

#include "app/games/frontend/Page.h"

namespace recre {

/// Works the window with a gamepad. The page has first call on an intent; the rest moves the focus, or becomes the key
/// that a control expects.
void operate(Page& page, const Intent& intent);

} // namespace recre
