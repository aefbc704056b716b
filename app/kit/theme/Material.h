#pragma once

#include "app/kit/theme/Painting.h"

namespace recre {

/// The background texture behind a board.
enum class Material : std::uint8_t { Plain, SquaredPaper, Felt, Wood, Hedge, Court, Blotter };

/// brushOf() and backdropOf() repeat a small tile, cached for each size. In high contrast they are plain.
QBrush brushOf(Material material, const QPainter& painter);
/// The dotted, tinted background of a game's pages.
QBrush backdropOf(Hue hue, const QPainter& painter);

} // namespace recre
