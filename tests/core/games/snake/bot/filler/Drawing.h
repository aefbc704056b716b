#pragma once

#include "core/games/snake/level/Level.h"

#include <initializer_list>
#include <string_view>

namespace recre::snake {

/// An open board with one snake, whose cells run from `a`, its tail, through the alphabet. `*` is food.
inline Level drawnLevel(std::initializer_list<std::string_view> rows)
{
    Level level{.size = {static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())}, .snakes = {Start{}}};
    auto& [body, heading] = level.snakes.front();
    for (const Cell cell : level.size.cells()) {
        const char mark = rows.begin()[cell.y][cell.x];
        if (mark == '*') {
            level.food.push_back({cell});
        } else if (mark != '.') {
            body.resize(std::max<std::size_t>(body.size(), mark - 'a' + 1));
            body[mark - 'a'] = cell;
        }
    }
    if (body.size() > 1)
        heading = *std::ranges::find(allDirections, body.back() - body[body.size() - 2], offset);
    return level;
}

} // namespace recre::snake
