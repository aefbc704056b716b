#pragma once

#include "core/play/Grid.h"

#include <array>
#include <optional>

namespace recre {

constexpr Qt::Key arrowKey(Direction direction)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    return arrows[static_cast<std::size_t>(direction)];
}

constexpr std::optional<Direction> directionOfArrow(int key)
{
    for (const Direction direction : allDirections) {
        if (arrowKey(direction) == key)
            return direction;
    }
    return std::nullopt;
}

} // namespace recre
