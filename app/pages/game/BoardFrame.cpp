#include "app/pages/game/BoardFrame.h"

#include <QtMath>

namespace recre {
namespace {

QMargins margins()
{
    return QMargins(0, 0, 0, em(0.25)) + em(0.7);
}

} // namespace

BoardFrame::BoardFrame(Hue hue, QWidget* parent) : QWidget(parent), m_hue(hue), m_view(new BoardView(this))
{
    // Qt can move an opaque widget by copying its pixels.
    setAttribute(Qt::WA_OpaquePaintEvent);
}

QSize BoardFrame::extentIn(QSize room) const
{
    const QSizeF extent = m_view->gameScene()->extentIn(room.shrunkBy(margins()).expandedTo({40, 40}));
    return QSize(qCeil(extent.width() - 1e-6), qCeil(extent.height() - 1e-6)).grownBy(margins());
}

void BoardFrame::paintEvent(QPaintEvent* /*event*/)
{
    if (m_view->gameScene() == nullptr)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), theme().backdrop(m_hue));
    // Aligns the pattern with the view's background.
    painter.setBrushOrigin(m_view->pos());
    paintPanel(painter, rect(), brushOf(m_view->gameScene()->material(), painter));
}

void BoardFrame::resizeEvent(QResizeEvent* /*event*/)
{
    m_view->setGeometry(rect() - margins());
}

void BoardFrame::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        m_view->setGeometry(rect() - margins());
}

} // namespace recre
