#pragma once

#include <QRectF>

namespace recre {

/// The rectangle of each part of a SeatCard. A part that the card does not have is empty.
struct SeatLayout {
    /// The parts to make room for, besides the portrait and the name. All cards of a game share them, so they line up.
    struct Parts {
        bool detail = false;
        bool turnBadge = false;
        int counters = 0;
        bool stars = false;
        bool winnings = false;
        int keyClusters = 0;

        friend bool operator==(const Parts&, const Parts&) = default;
    };

    /// Which of the Parts one particular card has content for.
    struct Own {
        bool keys = false;
        bool detail = false;
    };

    /// Lays out the parts in a column if `area` is tall enough, or else in three rows, two or one. None is left out.
    static SeatLayout of(const QRectF& area, Parts parts, Own own);

    QRectF face;
    QRectF name;
    QRectF detail;
    /// The « À vous ! » badge. On a small card it replaces the detail.
    QRectF turnBadge;
    QRectF counters;
    QRectF stars;
    QRectF winnings;
    QRectF keys;
    /// The alignment of the name and of the lines under it.
    Qt::Alignment alignment = Qt::AlignCenter;
};

} // namespace recre
