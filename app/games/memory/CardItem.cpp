#include "app/games/memory/CardItem.h"

#include "app/games/cards/CardBacks.h"
#include "app/games/cards/CardPainter.h"
#include "app/kit/theme/Appearance.h"

namespace recre::memory {

Drawing CardItem::face() const
{
    return [face = m_face, file = m_photoFile](QPainter& painter, const QRectF& rect) {
        paintCardFace(painter, rect, face, file);
    };
}

void CardItem::paintWon(QPainter& painter, const QRectF& rect, qreal progress) const
{
    paintWonFace(painter, rect, m_face, m_photoFile, progress);
}

void CardItem::setState(Card::State state)
{
    m_state = state;
    rest();
    m_turn.finish();
}

void CardItem::turnTo(Card::State state)
{
    if (std::exchange(m_state, state) != state)
        m_turn.start(std::chrono::milliseconds(240));
}

void CardItem::setAimed(bool aimed)
{
    if (std::exchange(m_isAimed, aimed) != aimed)
        update();
}

void CardItem::setReturn(qreal progress)
{
    m_return = progress;
    update();
}

void CardItem::drawPiece(QPainter& painter, const QRectF& rect) const
{
    if (m_state == Card::State::Gone) {
        drawGone(painter, rect);
        return;
    }
    // The card starts a little turned, so that a click shows on the very next frame.
    const qreal turn = 0.1 + 0.9 * m_turn.value();
    if (m_turn.isRunning()) {
        // Seen in perspective from six card widths away, and drawn back so that its near edge stays in its cell.
        const qreal angle = turn < 0.5 ? turn * 180 : turn * 180 - 180;
        const qreal unit = rect.width() * 6 / 1024;
        const qreal scale = unit * (1 - 0.09 * swell(turn));
        smoothIfSmall(painter, rect);
        painter.translate(rect.center());
        painter.setTransform(QTransform()
                                 .scale(scale, scale)
                                 .rotate(std::clamp(angle, -88.0, 88.0), Qt::YAxis)
                                 .scale(1 / unit, 1 / unit),
                             true);
        painter.translate(-rect.center());
    }
    if ((m_state == Card::State::FaceUp) == (turn >= 0.5))
        paintCardFace(painter, rect, m_face, m_photoFile);
    else
        paintCardBack(painter, rect, m_back);
    if (m_isAimed && !m_turn.isRunning())
        strokeRounded(painter, cardIn(rect), cardRadius(cardIn(rect)), theme().star,
                      std::max(2.5, rect.height() * 0.035));
}

void CardItem::drawGone(QPainter& painter, const QRectF& rect) const
{
    paintCached(painter, rect, "emptyPlace", [](QPainter& sprite, const QRectF& cell) {
        fillRounded(sprite, cardIn(cell), cardRadius(cardIn(cell)),
                    theme().outlinesPanels() ? withAlpha(theme().line, 0.12) : withAlpha(Qt::black, 0.16));
    });
    if (m_return == 0)
        return;
    if (m_return < 1)
        scaleAbout(painter, rect, easeOutBack(m_return), easeOutBack(m_return));
    paintCardFace(painter, rect, m_face, m_photoFile);
}

} // namespace recre::memory
