#include "app/games/snake/editor/EditorScene.h"

#include "app/games/snake/editor/ToolIcons.h"
#include "app/games/snake/painting/SnakePainter.h"
#include "app/kit/theme/Appearance.h"

namespace recre::snake {
namespace {

/// Food and marks are drawn at least this many pixels wide, unless so many would hide the level.
constexpr qreal visibleSide = 8;
constexpr std::size_t manyMarks = 2000;

QRectF visibleBox(Cell cell, qreal side)
{
    return centredSquare(cellBox(cell, side).center(), std::max(side, visibleSide)).toRect();
}

} // namespace

EditorScene::EditorScene(const Document& document, QObject* parent)
    : QGraphicsScene(parent), m_document(document), m_shown(document.editableLevel()), m_level(m_shown.level()),
      m_terrain(m_level)
{
    connect(&document, &Document::redrawn, this, &EditorScene::followDrawing);
    connect(&document, &Document::checked, this, &EditorScene::followProblems);
    setSide(m_side);
}

void EditorScene::setSide(qreal side)
{
    m_side = side;
    setSceneRect(0, 0, m_shown.size().width * side, m_shown.size().height * side);
    update();
}

Cell EditorScene::cellAt(QPointF point) const
{
    return {qFloor(point.x() / m_side), qFloor(point.y() / m_side)};
}

QRectF EditorScene::cellRect(Cell cell) const
{
    return cellBox(cell, m_side);
}

void EditorScene::setTool(Tool tool)
{
    m_tool = tool;
    update();
}

void EditorScene::setPointer(std::optional<Cell> cell)
{
    for (const std::optional<Cell> pointer : {m_pointer, cell}) {
        m_pointer = pointer;
        for (const Cell image : pointedCells())
            updateAround(image);
    }
}

void EditorScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, theme().card);
    paintTerrain(*painter, exposed, m_level, m_terrain, m_side);
    for (int index = static_cast<int>(m_level.portals.size()); const Cell cell : m_shown.lonePortals())
        paintPortal(*painter, cellRect(cell), index++);
    drawFood(*painter, exposed);
    drawSnakes(*painter, exposed);
}

void EditorScene::drawForeground(QPainter* painter, const QRectF& exposed)
{
    drawAxes(*painter);
    drawFaults(*painter, exposed);
    for (const Cell cell : pointedCells()) {
        const PainterScope scope(*painter);
        const QRectF box = visibleBox(cell, m_side);
        painter->setOpacity(0.45);
        if (!m_document.isDrawing() && m_shown.size().contains(cell) && m_shown[cell] == EditableLevel::Square{} &&
            !m_shown.snakeAt(cell))
            paintBrush(*painter, box, m_tool.brush);
        painter->setOpacity(cell == m_pointer ? 1 : 0.45);
        strokeRounded(*painter, shrunk(box, -3), box.width() / 4 + 1, theme().card, 4);
        strokeRounded(*painter, shrunk(box, -2), box.width() / 4, theme().focus, 2);
    }
}

void EditorScene::followDrawing()
{
    const EditableLevel& next = m_document.editableLevel();
    if (next.outline() == m_shown.outline() && next.lonePortals() == m_shown.lonePortals())
        updateChangedSquares(next);
    else
        update();
    m_shown = next;
    m_level = next.level();
    m_terrain = Terrain(m_level);
}

void EditorScene::followProblems()
{
    std::vector<Cell> faults;
    for (const Problem& problem : m_document.problems())
        faults.insert(faults.end(), problem.cells.begin(), problem.cells.end());
    if (faults == m_faults)
        return;
    m_faults = std::move(faults);
    update();
}

/// Repaints block by block, so that a mirrored stroke does not repaint everything between its reflections.
void EditorScene::updateChangedSquares(const EditableLevel& next)
{
    constexpr int patch = 16;
    const GridSize size = next.size();
    Grid<bool> changed({size.width / patch + 1, size.height / patch + 1});
    for (Cell cell; cell.y < size.height; ++cell.y) {
        for (cell.x = 0; cell.x < size.width; ++cell.x) {
            if (next[cell] != m_shown[cell])
                changed[{cell.x / patch, cell.y / patch}] = true;
        }
    }
    for (const Cell place : changed.size().cells()) {
        if (changed[place])
            update(shrunk(cellBox(place, m_side * patch), -std::max(m_side, visibleSide)));
    }
}

void EditorScene::updateAround(Cell cell)
{
    update(shrunk(visibleBox(cell, m_side), -visibleSide));
}

QRect EditorScene::cellsIn(const QRectF& area, int margin) const
{
    return QRectF(area.topLeft() / m_side, area.size() / m_side).toAlignedRect() + (QMargins() + margin);
}

std::vector<Cell> EditorScene::pointedCells() const
{
    if (!m_pointer)
        return {};
    return (m_tool.brush.kind == Brush::Kind::Snake ? Mirror{} : m_tool.mirror).reflect({*m_pointer}, m_shown.size());
}

void EditorScene::drawFood(QPainter& painter, const QRectF& exposed) const
{
    const bool isCrowded = m_side < visibleSide && m_level.food.size() > manyMarks;
    const QRect cells = cellsIn(shrunk(exposed, -visibleSide), 0);
    for (const auto [cell, kind] : m_level.food) {
        if (!cells.contains(cell.x, cell.y))
            continue;
        if (isCrowded)
            painter.fillRect(cellRect(cell), theme().accent(kind == FoodKind::Apple ? Hue::Coral : Hue::Gold));
        else
            paintFood(painter, visibleBox(cell, m_side), kind);
    }
}

/// Draws each visible stretch of a snake as a separate snake, whose false ends fall outside `exposed`.
void EditorScene::drawSnakes(QPainter& painter, const QRectF& exposed) const
{
    const QRect cells = cellsIn(exposed, qCeil(tailLength) + 2);
    const auto isNear = [&cells](Cell cell) { return cells.contains(cell.x, cell.y); };
    for (int seat = 0; const auto& [body, heading] : m_level.snakes) {
        for (auto from = std::ranges::find_if(body, isNear); from != body.end();) {
            const auto to = std::find_if_not(from, body.end(), isNear);
            paintSnake(painter, {{from, to}, heading}, {seat}, m_side);
            from = std::find_if(to, body.end(), isNear);
        }
        ++seat;
    }
}

void EditorScene::drawAxes(QPainter& painter) const
{
    const QRectF field = sceneRect();
    const QColor colour = withAlpha(theme().focus, 0.6);
    if (m_tool.mirror.leftRight)
        painter.fillRect(QRectF(field.center().x() - 1, 0, 2, field.height()), colour);
    if (m_tool.mirror.topBottom)
        painter.fillRect(QRectF(0, field.center().y() - 1, field.width(), 2), colour);
}

void EditorScene::drawFaults(QPainter& painter, const QRectF& exposed) const
{
    const QColor colour = theme().accent(Hue::Coral);
    const QRect cells = cellsIn(shrunk(exposed, -visibleSide), 0);
    for (const Cell cell : m_faults) {
        if (!cells.contains(cell.x, cell.y))
            continue;
        if (m_faults.size() > manyMarks) {
            painter.fillRect(cellRect(cell), withAlpha(colour, 0.5));
            continue;
        }
        const QRectF ring = shrunk(visibleBox(cell, m_side), -4);
        fillRounded(painter, ring, ring.width() / 3, withAlpha(colour, 0.2));
        strokeRounded(painter, ring, ring.width() / 3, colour, 3);
    }
}

} // namespace recre::snake
