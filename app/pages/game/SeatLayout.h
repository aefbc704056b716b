#pragma once

#include <QRectF>

namespace recre {

/// Where each part of a seat's card goes. A part that the card does not have is empty.
struct SeatLayout {
    /// What the cards of a table have room for, beside a face and a name. It is the same for all, so they line up.
    struct Parts {
        bool detail = false;
        bool call = false;
        int counters = 0;
        bool stars = false;
        bool winnings = false;
        int keyClusters = 0;

        friend bool operator==(const Parts&, const Parts&) = default;
    };

    /// What one card has, of those.
    struct Own {
        bool keys = false;
        bool detail = false;
    };

    /// One above the other where there is the height, and otherwise in three rows, two or one. Nothing is left out.
    static SeatLayout of(const QRectF& area, Parts parts, Own own);

    QRectF face;
    QRectF name;
    QRectF detail;
    /// « À vous ! ». On a small card it takes the place of the detail.
    QRectF call;
    QRectF counters;
    QRectF stars;
    QRectF winnings;
    QRectF keys;
    /// Of the name and what is under it.
    Qt::Alignment alignment = Qt::AlignCenter;
};

} // namespace recre
