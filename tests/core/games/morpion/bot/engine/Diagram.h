#pragma once

#include "core/games/morpion/bot/engine/Engine.h"

#include <algorithm>
#include <string_view>

namespace recre::morpion {

/// A position drawn as text. X is to move against O, and * marks the free cells that a test is about.
struct Diagram {
    Diagram(std::initializer_list<std::string_view> rows)
    {
        position.size = {static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
        for (const Cell cell : position.size.cells()) {
            const char sign = std::data(rows)[cell.y][cell.x];
            if (sign == 'X')
                position.own.push_back(cell);
            else if (sign == 'O')
                position.other.push_back(cell);
            else if (sign == '*')
                marked.push_back(cell);
        }
    }

    bool marks(std::optional<Cell> cell) const { return std::ranges::find(marked, cell) != marked.end(); }

    Position position;
    std::vector<Cell> marked;
};

/// Whether a stone on `cell` makes five with `stones`, worked out without the engine's tables.
inline bool makesFive(const std::vector<Cell>& stones, Cell cell, bool exactlyFive)
{
    const auto adjoining = [&](Cell step) {
        int count = 0;
        while (std::ranges::find(stones, cell + step * (count + 1)) != stones.end())
            ++count;
        return count;
    };
    return std::ranges::any_of(std::array<Cell, 4>{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}}, [&](Cell step) {
        const int run = adjoining(step) + 1 + adjoining(step * -1);
        return exactlyFive ? run == 5 : run >= 5;
    });
}

} // namespace recre::morpion
