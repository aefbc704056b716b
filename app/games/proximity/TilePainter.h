#pragma once

#include "app/kit/theme/Appearance.h"
#include "core/games/proximity/Board.h"

namespace recre::proximity {

enum class TileFace : std::uint8_t { Calm, Startled, Laughing };

/// The radius of a tile's corners, in widths of the tile.
inline constexpr qreal tileRounding = 0.17;

/// The part of `cell` that its tile covers.
QRectF tileRect(const QRectF& cell);
/// Paints a tile in `cell`. The sides differ by more than colour: the light one is awake, and the dark one asleep.
void paintTile(QPainter& painter, const QRectF& cell, Side side, TileFace face = TileFace::Calm);
/// Paints a tile of a board that has been won.
void paintWonTile(QPainter& painter, const QRectF& cell, Hue hue);
/// Paints a whole board, centred in `rect`.
void paintBoard(QPainter& painter, const QRectF& rect, const Board& board);

} // namespace recre::proximity
