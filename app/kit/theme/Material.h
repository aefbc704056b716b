#pragma once

#include "app/kit/theme/Painting.h"

namespace recre {

/// What a board lies on.
enum class Material : std::uint8_t { Plain, SquaredPaper, Felt, Wood, Hedge, Court };

/// Both repeat a small tile that is painted once for a size. In high contrast they are plain.
QBrush brushOf(Material material, const QPainter& painter);
/// The dotted tint of a game's pages.
QBrush backdropOf(Hue hue, const QPainter& painter);

} // namespace recre
