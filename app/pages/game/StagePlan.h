#pragma once

#include <QRect>

#include <functional>
#include <vector>

namespace recre {

/// Where the board and the cards go.
struct StagePlan {
    /// How much of a room the board, with its frame, would use.
    using Extent = std::function<QSize(QSize)>;

    struct Seat {
        /// With the gap between the card and the board.
        QRect place;
        Qt::Edge facing = Qt::RightEdge;
    };

    /// The cards stand on either side of the board, or above and below it where that makes it much larger. Slim ones
    /// leave it all that they can.
    static StagePlan forPlay(QSize room, const Extent& extent, int seats, bool slim);
    /// The result takes half of the room. A board that fits beside it keeps its size.
    static StagePlan forEnd(QSize room, const Extent& extent, QSize played);

    /// All of it.
    QRect bounds() const;

    QRect board;
    std::vector<Seat> seats;
    QRect result;
};

} // namespace recre
