#pragma once

#include "core/decks/Deck.h"

#include <QRectF>

namespace recre::quiz {

/// Where the parts of the quiz's board lie, from top to bottom.
struct Layout {
    QRectF dots;
    QRectF question;
    QRectF answers;
    /// A remark on the left, and the buttons on the right.
    QRectF foot;
    qreal gap = 0;

    static Layout of(QSizeF room);

    QRectF dot(int index, int count) const;
    /// The choices lie in one row, or in two if they are long or the board is narrow.
    int columnsFor(const std::vector<Face>& choices) const;
    QRectF choice(int index, const std::vector<Face>& choices) const;
};

} // namespace recre::quiz
