#pragma once

#include "core/games/snake/editing/EditableLevel.h"
#include "core/games/snake/editing/Shapes.h"

namespace recre::snake {

/// What a stroke lays down.
struct Brush {
    enum class Kind : std::uint8_t { Wall, Ice, Food, Portal, Snake, Eraser };

    Kind kind = Kind::Wall;
    FoodKind food = FoodKind::Apple;
    int seat = 0;

    /// Whether the brush uses a Shape. Portals go at the two ends of a drag, and a snake follows the drag.
    bool takesShapes() const { return kind != Kind::Portal && kind != Kind::Snake; }
};

struct Tool {
    Brush brush;
    Shape shape = Shape::Pencil;
    Mirror mirror;

    Tool eraser() const { return {{Brush::Kind::Eraser}, brush.takesShapes() ? shape : Shape::Pencil, mirror}; }
    /// Whether the tool needs a drag rather than a single cell.
    bool needsTwoEnds() const
    {
        return brush.takesShapes() ? shape != Shape::Pencil : brush.kind == Brush::Kind::Snake;
    }
};

/// One drawing gesture in the editor, from press to release. A cell outside the grid counts as the nearest one inside.
class Stroke {
public:
    Stroke(EditableLevel before, Tool tool, Cell start);

    void moveTo(Cell cell);
    /// The level if the stroke ended here.
    const EditableLevel& result() const { return m_result; }

private:
    Cell inside(Cell cell) const;
    void cover(Cell from, Cell to);
    void placePortals();
    void growSnake(Cell to);
    void placeSnake();

    EditableLevel m_before;
    EditableLevel m_result;
    Tool m_tool;
    Cell m_start;
    Cell m_last;
    std::vector<Cell> m_body;
};

} // namespace recre::snake
