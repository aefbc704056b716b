#pragma once

#include "app/games/snake/editor/EditorScene.h"

#include <QGraphicsView>

namespace recre::snake {

/// The level editor's grid: turns mouse and keyboard input into strokes on the Document, and zooms and pans.
class EditorView : public QGraphicsView {
    Q_OBJECT

public:
    explicit EditorView(Document& document, QWidget* parent = nullptr);

    void setTool(Tool tool);
    void zoomIn() { zoom(1, viewport()->rect().center()); }
    void zoomOut() { zoom(-1, viewport()->rect().center()); }
    /// Fits the whole level in the view, and keeps it fitted until the next zoom.
    void showAll();
    /// Moves the cursor to `cell`, and scrolls to it.
    void goTo(Cell cell);
    /// The middle of a cell, in the viewport.
    QPoint pointOf(Cell cell) const { return mapFromScene(m_scene->cellRect(cell).center()); }

    QSize minimumSizeHint() const override { return {160, 120}; }
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void cursorMoved(recre::Cell cell);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// What keeps a stroke going: a button, the Shift key, or nothing until Space is pressed again.
    enum class StrokeMode : std::uint8_t { Mouse, Shift, Latch };

    qreal fittingSide() const;
    void zoom(int steps, QPoint anchor);
    void pan(QPoint by);
    void begin(Tool tool, StrokeMode strokeMode);
    bool isHeldBy(StrokeMode strokeMode) const { return m_document.isDrawing() && m_strokeMode == strokeMode; }
    void moveCursor(Cell cell);
    void step(Direction direction, Qt::KeyboardModifiers modifiers);
    void toggleStroke();

    Document& m_document;
    EditorScene* m_scene;
    Tool m_tool;
    Cell m_cursor;
    StrokeMode m_strokeMode = StrokeMode::Mouse;
    GridSize m_gridSize;
    bool m_showsAll = true;
    QPoint m_lastPoint;
    /// The wheel rotation not yet used for zooming, as a touchpad sends less than a notch at a time.
    int m_wheelTurn = 0;
};

} // namespace recre::snake
