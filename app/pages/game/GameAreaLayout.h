#pragma once

#include <QRect>

#include <functional>
#include <vector>

namespace recre {

/// The positions of the board, the seat cards and the end panel, computed for GameArea.
struct GameAreaLayout {
    /// Returns the size that the framed board would take within a given size.
    using Extent = std::function<QSize(QSize)>;

    struct Seat {
        /// The card's rectangle, including the gap between the card and the board.
        QRect place;
        Qt::Edge facing = Qt::RightEdge;
    };

    /// The layout during play: cards on either side of the board, or above and below if that makes it much larger.
    /// `slim` shrinks the cards to leave the board the most room.
    static GameAreaLayout forPlay(QSize room, const Extent& extent, int seats, bool slim);
    /// The layout after the game: the result takes half of `room`. The board keeps its `played` size if that fits.
    static GameAreaLayout forEnd(QSize room, const Extent& extent, QSize played);

    /// Gives each seat the card nearest to where it starts, as shares of the board's sides. Nothing changes unless
    /// every seat has a start.
    void putCardsNear(const std::vector<std::optional<QPointF>>& starts);
    /// The rectangle that encloses the board, the cards and the result.
    QRect bounds() const;

    QRect board;
    std::vector<Seat> seats;
    QRect result;
};

} // namespace recre
