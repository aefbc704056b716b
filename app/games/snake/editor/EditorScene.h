#pragma once

#include "app/games/snake/editor/Document.h"

#include <QGraphicsScene>

namespace recre::snake {

/// Draws a Document for EditorView with the game's painters, and the editor's marks on top. One scene unit is one
/// pixel, so that sprites stay sharp at every zoom.
class EditorScene : public QGraphicsScene {
public:
    EditorScene(const Document& document, QObject* parent);

    /// The width of a cell.
    qreal side() const { return m_side; }
    void setSide(qreal side);
    /// The cell under `point`, which may lie outside the grid.
    Cell cellAt(QPointF point) const;
    QRectF cellRect(Cell cell) const;

    void setTool(Tool tool);
    void setPointer(std::optional<Cell> cell);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void followDrawing();
    void followProblems();
    void updateChangedSquares(const EditableLevel& next);
    void updateAround(Cell cell);
    /// The cells that `area` shows, and `margin` more on each side.
    QRect cellsIn(const QRectF& area, int margin) const;
    std::vector<Cell> pointedCells() const;

    void drawFood(QPainter& painter, const QRectF& exposed) const;
    void drawSnakes(QPainter& painter, const QRectF& exposed) const;
    void drawAxes(QPainter& painter) const;
    void drawFaults(QPainter& painter, const QRectF& exposed) const;

    const Document& m_document;
    EditableLevel m_shown;
    Level m_level;
    Terrain m_terrain;
    std::vector<Cell> m_faults;
    Tool m_tool;
    std::optional<Cell> m_pointer;
    qreal m_side = 24;
};

} // namespace recre::snake
