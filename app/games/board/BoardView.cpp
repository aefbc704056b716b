#include "app/games/board/BoardView.h"

#include "app/games/board/AccessibleGrid.h"

#include <QKeyEvent>

namespace recre {

BoardView::BoardView(QWidget* parent) : QGraphicsView(parent)
{
    installAccessibleGrid();
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    viewport()->setMouseTracking(true);
    // Dropped files are for the window.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
}

void BoardView::setGameScene(GameScene* scene)
{
    setCacheMode(CacheNone);
    setScene(scene);
    if (m_controls != nullptr) {
        setFocusProxy(nullptr);
        if (m_controls->isAncestorOf(window()->focusWidget()))
            setFocus();
        // One of its own buttons or keys may have led here.
        m_controls->hide();
        m_controls->deleteLater();
    }
    m_controls = scene != nullptr ? scene->createControls(*this) : nullptr;
    if (m_controls != nullptr)
        m_controls->show();
    viewport()->unsetCursor();
    viewport()->setAttribute(Qt::WA_AcceptTouchEvents, scene != nullptr && scene->isRealTime());
    fitScene();
    emit sceneReplaced();
}

bool BoardView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave && gameScene() != nullptr)
        gameScene()->pointerLeft();
    if (const auto* touch = dynamic_cast<QTouchEvent*>(event);
        touch != nullptr && gameScene() != nullptr && gameScene()->isRealTime()) {
        setFocus();
        gameScene()->touch(*touch);
        event->accept();
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void BoardView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    fitScene();
}

void BoardView::changeEvent(QEvent* event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        fitScene();
}

void BoardView::paintEvent(QPaintEvent* event)
{
    // Qt 6.4 sends no event when the window moves to a screen of another scale.
    if (m_pixelRatio != devicePixelRatioF())
        QMetaObject::invokeMethod(this, &BoardView::fitScene, Qt::QueuedConnection);
    QGraphicsView::paintEvent(event);
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    // Keys are for the page, which makes intents of them. QGraphicsView would scroll on the arrows.
    event->ignore();
}

void BoardView::keyReleaseEvent(QKeyEvent* event)
{
    event->ignore();
}

void BoardView::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void BoardView::focusOutEvent(QFocusEvent* event)
{
    QGraphicsView::focusOutEvent(event);
    if (gameScene() != nullptr)
        gameScene()->keyboardLost();
}

void BoardView::fitScene()
{
    m_pixelRatio = devicePixelRatioF();
    if (m_controls != nullptr)
        m_controls->resize(viewport()->size());
    if (gameScene() != nullptr)
        gameScene()->fitTo(viewport()->size(), m_pixelRatio);
}

} // namespace recre
