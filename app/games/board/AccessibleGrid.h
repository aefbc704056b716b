#pragma once

namespace recre {

/// Gives each BoardView that shows a GridScene an accessible child per cell, with a name, a position, the focus and a
/// press action, as screen readers cannot see graphics items. A second call does nothing.
void installAccessibleGrid();

} // namespace recre
