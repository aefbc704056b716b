#pragma once

namespace recre {

/// Graphics items are invisible to screen readers. This gives each BoardView that shows a GridScene a child for each
/// cell, with its name, its place, the focus and a press action. Calling it again does nothing.
void installAccessibleGrid();

} // namespace recre
