#pragma once

#include "core/games/snake/level/Terrain.h"

#include <span>

namespace recre::snake {

/// A level being drawn. No cell ever holds too much, so it is sound whenever it has a snake. It is cheap to copy.
class EditableLevel {
public:
    /// What a cell holds, but for a snake. `Square{}` is bare grass.
    struct Square {
        Ground ground : 2;
        bool hasFood : 1;
        FoodKind food : 3;

        friend bool operator==(Square, Square) = default;
    };

    /// A lawn with one short snake.
    EditableLevel();
    /// The level must be sound.
    explicit EditableLevel(const Level& level);

    friend bool operator==(const EditableLevel&, const EditableLevel&) = default;

    /// Cells come row by row, and food by kind first, whatever the order in which they were drawn.
    Level level() const;
    /// The level without its walls, ice and food.
    const Level& outline() const { return m_outline; }
    GridSize size() const { return m_outline.size; }
    Square operator[](Cell cell) const { return m_squares[cell]; }
    /// Those that still wait for their other end.
    const std::vector<Cell>& lonePortals() const { return m_lonePortals; }
    std::optional<int> snakeAt(Cell cell) const;

    /// These leave snakes and portals alone, except that ice slides under a snake.
    void layWalls(std::span<const Cell> cells);
    void layIce(std::span<const Cell> cells);
    void layFood(std::span<const Cell> cells, FoodKind kind);
    /// A snake loses what lies behind the cut, and a portal's other end stays, alone.
    void erase(std::span<const Cell> cells);

    /// Pairs up with the oldest lone portal, if there is one. Does nothing on a snake or a portal.
    void layPortalEnd(Cell cell);
    void layLonePortal(Cell cell);
    /// Does nothing unless both cells can take a portal.
    void layPortal(Portal portal);

    /// Replaces that snake, or adds one after the last. Its cells must hold no portal and no other snake.
    void laySnake(int seat, Start snake);
    /// A quarter turn clockwise, or more to get past its neck.
    void turnSnake(int seat);

    /// Takes all but the cells of `settings`. The grid keeps its top left corner, and what falls outside is erased;
    /// if that takes the last snake, a new one is put where there is room.
    void configure(const Level& settings);

private:
    /// Inside the grid, with no portal and no snake.
    bool isOpen(Cell cell) const;
    Grid<bool> bodies() const;
    void resize(GridSize size);

    Level m_outline;
    Grid<Square> m_squares;
    std::vector<Cell> m_lonePortals;
};

} // namespace recre::snake
