#pragma once

#include "core/play/Grid.h"

namespace recre::snake {

enum class Shape : std::uint8_t { Pencil, Line, Frame, Block };

/// The cells from `from` to `to`, both included. Each touches the next by a side, so that a snake can follow them.
std::vector<Cell> pathBetween(Cell from, Cell to);
/// What a drag from one cell straight to another covers.
std::vector<Cell> cellsOf(Shape shape, Cell from, Cell to);

struct Mirror {
    bool leftRight = false;
    bool topBottom = false;

    friend bool operator==(Mirror, Mirror) = default;

    /// `cells`, then their reflections in the same order. A cell that lies on an axis is repeated.
    std::vector<Cell> reflect(std::vector<Cell> cells, GridSize size) const;
};

} // namespace recre::snake
