#pragma once

#include "core/games/proximity/Board.h"

namespace recre::proximity {

inline Board drawn(const QStringList& rows, bool specialCorner = true)
{
    return Board::fromRows(rows, specialCorner).value();
}

/// Every size, with and without the special corner.
inline std::vector<Shape> allShapes()
{
    std::vector<Shape> shapes;
    for (int width = minSide; width <= maxSide; ++width) {
        for (int height = minSide; height <= maxSide; ++height)
            shapes.insert(shapes.end(), {{{width, height}, true}, {{width, height}, false}});
    }
    return shapes;
}

inline QString nameOf(const Shape& shape)
{
    return QString("%1x%2%3").arg(shape.size.width).arg(shape.size.height).arg(shape.specialCorner ? "" : " plain");
}

} // namespace recre::proximity
