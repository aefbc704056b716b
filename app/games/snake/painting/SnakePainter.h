#pragma once

#include "app/games/snake/painting/TerrainPainter.h"

namespace recre::snake {

/// The part of a snake that lies in one cell. Places along the body are counted in cells from the middle of this one,
/// positive towards the head; the cell holds the stretch from -0.5 to 0.5.
struct Piece {
    static constexpr qreal away = 9;

    int seat = 0;
    /// The ways in which the snake entered the cell and left it.
    Direction in = Direction::Right;
    Direction out = Direction::Right;
    qreal tailAt = -away;
    qreal headAt = away;
    bool buried = false;

    friend bool operator==(const Piece&, const Piece&) = default;

    /// From the middle of the cell, in cells.
    QPointF pointAt(qreal place) const;
};

enum class Mood : std::uint8_t { Calm, Hungry, Digging, Dazed };

/// How far from the tip the tail reaches the body's full width.
inline constexpr qreal tailLength = 2;

/// Each seat has its own pattern as well as its own colour.
void paintPiece(QPainter& painter, const QRectF& cell, const Piece& piece);
/// Centred on `cell`, which it overflows by up to half its width.
void paintHead(QPainter& painter, const QRectF& cell, int seat, Direction heading, Mood mood = Mood::Calm);
/// A snake at rest, tail first.
void paintSnake(QPainter& painter, const Start& start, int seat, qreal side);
/// A whole level at its start, centred in `rect`.
void paintLevel(QPainter& painter, const QRectF& rect, const Level& level);

} // namespace recre::snake
