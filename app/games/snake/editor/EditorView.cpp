#include "app/games/snake/editor/EditorView.h"

#include "app/kit/input/Arrows.h"
#include "app/kit/theme/Appearance.h"
#include "app/kit/widgets/Button.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace recre::snake {
namespace {

constexpr qreal maxSide = 96;
constexpr qreal zoomFactor = 1.4;
constexpr int longStep = 10;
/// Room for the marks on the outer cells.
constexpr int rim = 4;

/// Sprites need whole pixels; the plain squares of a distant view do not.
qreal snapped(qreal side)
{
    return side >= 4 ? std::floor(side) : side;
}

} // namespace

EditorView::EditorView(Document& document, QWidget* parent)
    : QGraphicsView(parent), m_document(document), m_scene(new EditorScene(document, this))
{
    setScene(m_scene);
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(false);
    setCornerWidget(new QWidget);
    setAccessibleName(tr("Grille du niveau"));
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);
    connect(&document, &Document::opened, this, &EditorView::showAll);
    connect(&document, &Document::redrawn, this, [this] {
        if (std::exchange(m_gridSize, m_document.editableLevel().size()) == m_document.editableLevel().size())
            return;
        showAll();
        moveCursor(m_cursor);
        m_scene->setPointer(std::nullopt);
    });
}

void EditorView::setTool(Tool tool)
{
    m_tool = tool;
    m_scene->setTool(tool);
    m_document.endStroke();
}

void EditorView::showAll()
{
    m_showsAll = true;
    m_scene->setSide(fittingSide());
}

void EditorView::goTo(Cell cell)
{
    moveCursor(cell);
    ensureVisible(m_scene->cellRect(m_cursor), em(2), em(2));
}

bool EditorView::event(QEvent* event)
{
    // During a stroke, Escape cancels the stroke instead of leaving the page.
    if (event->type() == QEvent::ShortcutOverride && m_document.isDrawing() &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

void EditorView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_showsAll)
        showAll();
}

void EditorView::mousePressEvent(QMouseEvent* event)
{
    m_lastPoint = event->pos();
    const Cell cell = m_scene->cellAt(mapToScene(event->pos()));
    const bool draws = event->button() == Qt::LeftButton || event->button() == Qt::RightButton;
    if (!draws || isHeldBy(StrokeMode::Mouse) || !m_gridSize.contains(cell))
        return;
    m_document.endStroke();
    moveCursor(cell);
    begin(event->button() == Qt::LeftButton ? m_tool : m_tool.eraser(), StrokeMode::Mouse);
}

void EditorView::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint previous = std::exchange(m_lastPoint, event->pos());
    const Cell cell = m_scene->cellAt(mapToScene(event->pos()));
    if (event->buttons().testFlag(Qt::MiddleButton))
        pan(previous - event->pos());
    else if (isHeldBy(StrokeMode::Mouse) && !viewport()->rect().contains(event->pos()))
        goTo(cell);
    else if (isHeldBy(StrokeMode::Mouse) || (!m_document.isDrawing() && m_gridSize.contains(cell)))
        moveCursor(cell);
    else if (!m_document.isDrawing())
        m_scene->setPointer(std::nullopt);
}

void EditorView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!isHeldBy(StrokeMode::Mouse) || event->buttons().testAnyFlags(Qt::LeftButton | Qt::RightButton))
        return;
    moveCursor(m_scene->cellAt(mapToScene(event->pos())));
    m_document.endStroke();
}

void EditorView::leaveEvent(QEvent* /*event*/)
{
    if (!m_document.isDrawing())
        m_scene->setPointer(std::nullopt);
}

void EditorView::wheelEvent(QWheelEvent* event)
{
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    m_wheelTurn += event->angleDelta().y();
    if (const int steps = m_wheelTurn / notch; steps != 0)
        zoom(steps, event->position().toPoint());
    m_wheelTurn %= notch;
    pan({-event->angleDelta().x() / 2, 0});
}

void EditorView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (const auto direction = directionOfArrow(key)) {
        step(*direction, event->modifiers());
    } else if (isEnter(*event) || (key == Qt::Key_Space && !event->isAutoRepeat())) {
        toggleStroke();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        begin(m_tool.eraser(), StrokeMode::Latch);
        m_document.endStroke();
    } else if (key == Qt::Key_Escape) {
        m_document.cancelStroke();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? -1 : 1, pointOf(m_cursor));
        goTo(m_cursor);
    } else if (key == Qt::Key_0) {
        showAll();
    } else {
        event->ignore();
    }
}

void EditorView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Shift && isHeldBy(StrokeMode::Shift))
        m_document.endStroke();
}

void EditorView::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        goTo(m_cursor);
}

void EditorView::focusOutEvent(QFocusEvent* /*event*/)
{
    m_document.endStroke();
    m_scene->setPointer(std::nullopt);
}

qreal EditorView::fittingSide() const
{
    const QSizeF room = maximumViewportSize().shrunkBy(QMargins() + rim);
    const GridSize grid = m_document.editableLevel().size();
    return snapped(std::clamp(std::min(room.width() / grid.width, room.height() / grid.height), 0.1, maxSide));
}

/// Zooms by `steps`, keeping the point under `anchor` in place.
void EditorView::zoom(int steps, QPoint anchor)
{
    const qreal before = m_scene->side();
    const qreal side = snapped(std::min(before * std::pow(zoomFactor, steps), maxSide));
    if (side <= fittingSide()) {
        showAll();
        return;
    }
    const QPointF target = mapToScene(anchor) * side / before;
    m_showsAll = false;
    m_scene->setSide(side);
    pan(mapFromScene(target) - anchor);
}

void EditorView::pan(QPoint by)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + by.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + by.y());
}

void EditorView::begin(Tool tool, StrokeMode strokeMode)
{
    m_strokeMode = strokeMode;
    m_document.beginStroke(tool, m_cursor);
    m_scene->setPointer(m_cursor);
}

void EditorView::moveCursor(Cell cell)
{
    cell = {std::clamp(cell.x, 0, m_gridSize.width - 1), std::clamp(cell.y, 0, m_gridSize.height - 1)};
    m_scene->setPointer(cell);
    if (std::exchange(m_cursor, cell) == cell)
        return;
    m_document.extendStroke(cell);
    emit cursorMoved(cell);
}

void EditorView::step(Direction direction, Qt::KeyboardModifiers modifiers)
{
    const bool drags = modifiers.testFlag(Qt::ShiftModifier);
    if (drags && !m_document.isDrawing())
        begin(m_tool, StrokeMode::Shift);
    else if (!drags && isHeldBy(StrokeMode::Shift))
        m_document.endStroke();
    goTo(m_cursor + offset(direction) * (modifiers.testFlag(Qt::ControlModifier) ? longStep : 1));
}

void EditorView::toggleStroke()
{
    const bool wasDrawing = m_document.isDrawing();
    if (!wasDrawing)
        begin(m_tool, StrokeMode::Latch);
    if (wasDrawing || !m_tool.needsTwoEnds())
        m_document.endStroke();
}

} // namespace recre::snake
