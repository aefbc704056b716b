#pragma once

#include "core/games/snake/level/Terrain.h"

#include <span>

namespace recre::snake {

/// A level being drawn in the editor. Edits never make things overlap, so the level is sound (see Level) whenever it
/// has a snake. Cheap to copy.
class EditableLevel {
public:
    /// What a cell holds, apart from a snake. `Square{}` is bare grass.
    struct Square {
        Ground ground : 2;
        bool hasFood : 1;
        FoodKind food : 3;

        friend bool operator==(Square, Square) = default;
    };

    /// An empty level with one short snake.
    EditableLevel();
    /// The level must be sound.
    explicit EditableLevel(const Level& level);

    friend bool operator==(const EditableLevel&, const EditableLevel&) = default;

    /// The Level as drawn. Cells are sorted row by row, and food by kind first, whatever the drawing order.
    Level level() const;
    /// The level without its walls, ice and food.
    const Level& outline() const { return m_outline; }
    GridSize size() const { return m_outline.size; }
    Square operator[](Cell cell) const { return m_squares[cell]; }
    /// The portal ends that are not paired yet.
    const std::vector<Cell>& lonePortals() const { return m_lonePortals; }
    std::optional<int> snakeAt(Cell cell) const;

    /// layWalls(), layIce() and layFood() skip snakes and portals, except that ice may go under a snake.
    void layWalls(std::span<const Cell> cells);
    void layIce(std::span<const Cell> cells);
    void layFood(std::span<const Cell> cells, FoodKind kind);
    /// Clears `cells`. A snake loses everything behind an erased cell; a portal's other end stays, unpaired.
    void erase(std::span<const Cell> cells);

    /// Adds a portal end, paired with the oldest unpaired one if there is one. Does nothing on a snake or a portal.
    void layPortalEnd(Cell cell);
    void layLonePortal(Cell cell);
    /// Does nothing unless both cells can take a portal.
    void layPortal(Portal portal);

    /// Replaces the snake of `seat`, or adds one after the last. Its cells must hold no portal and no other snake.
    void laySnake(int seat, Start snake);
    /// Turns a snake's heading a quarter turn clockwise, or further if it would face its neck.
    void turnSnake(int seat);

    /// Copies everything from `settings` except its cells. The grid keeps its top left corner, and what falls outside
    /// is erased; if that removes the last snake, a new one is put where there is room.
    void configure(const Level& settings);

private:
    /// Whether `cell` is inside the grid, with no portal and no snake.
    bool isOpen(Cell cell) const;
    Grid<bool> bodies() const;
    void resize(GridSize size);

    Level m_outline;
    Grid<Square> m_squares;
    std::vector<Cell> m_lonePortals;
};

} // namespace recre::snake
