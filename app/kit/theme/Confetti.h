#pragma once

#include <QColor>
#include <QTransform>

#include <chrono>
#include <vector>

namespace recre {

/// How much there is to celebrate.
enum class Celebration : std::uint8_t { None, Win, Record };

/// One piece of confetti. Its flight is a function of `time`, which runs from 0 to 1.
struct ConfettiPiece {
    static constexpr std::chrono::milliseconds flightTime{1500};

    QRectF shape;
    QColor colour;
    QPointF origin;
    QPointF velocity;
    qreal gravity = 0;
    qreal spin = 0;

    QTransform transformAt(qreal time) const;
};

/// Pieces thrown upwards from the two lower corners of `area`.
std::vector<ConfettiPiece> throwConfetti(const QRectF& area, Celebration celebration);

} // namespace recre
