#include "app/kit/widgets/Tile.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/widgets/Button.h"

#include <QKeyEvent>

namespace recre {
namespace {

/// Room around the card for its focus ring.
constexpr qreal ringRoom = 5;

// Heights of the lines, in units of the text's size.
constexpr qreal padding = 0.6;
constexpr qreal subtitleHeight = 1.7;
constexpr qreal footerHeight = 1.9;

qreal titleHeight(Tile::Size size)
{
    return size == Tile::Size::Large ? 2.1 : 1.5;
}

} // namespace

Tile::Tile(Size size, QWidget* parent) : QAbstractButton(parent), m_size(size)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Tile::setContent(Content content)
{
    m_content = std::move(content);
    QStringList details{m_content.subtitle, m_content.footer};
    if (m_content.stars)
        details << tr("%n étoiles sur 3", nullptr, *m_content.stars);
    details.removeAll(QString());
    setAccessibleName(m_content.title);
    setAccessibleDescription(details.join(' '));
    update();
}

QSize Tile::minimumSizeHint() const
{
    return {em(6), qRound(textHeight(em()) + em(2.5))};
}

void Tile::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // Text grows with a tile that a large window has made large.
    const qreal growth = m_size == Size::Large ? std::min(width() / qreal(em(25)), height() / qreal(em(20))) : 1;
    const qreal unit = em() * std::clamp(growth, 1.0, 2.6);
    const qreal radius = unit * (m_size == Size::Large ? 1.25 : 0.9);
    const QRectF rest = shrunk(rect(), ringRoom);
    const QRectF card = rest.translated(0, isDown() ? 2 : underMouse() ? -2 : 0);

    fillRounded(painter, rest.translated(0, 3), radius, withAlpha(theme().line, theme().outlinesPanels() ? 0 : 1));
    fillRounded(painter, card, radius, theme().card);
    QRectF picture = card;
    picture.setHeight(qRound(card.height() - textHeight(unit)));
    if (m_content.picture)
        paintInRounded(painter, picture, radius, m_content.picture, card.size());
    const qreal side = unit * (m_size == Size::Large ? 1.25 : 0.7);
    paintText(painter, card.adjusted(side, picture.height() + unit * padding, -side, -unit * padding), unit);

    if (theme().outlinesPanels())
        strokeRounded(painter, card, radius, theme().line, 1);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        strokeRounded(painter, rect(), radius + ringRoom, theme().focus, 3);
}

void Tile::paintText(QPainter& painter, QRectF area, qreal unit) const
{
    const auto takeLine = [&area, unit](qreal height) {
        const QRectF line(area.topLeft(), QSizeF(area.width(), height * unit));
        area.setTop(line.bottom());
        return line;
    };
    if (m_content.subtitle.isEmpty() && m_content.footer.isEmpty() && !m_content.stars) {
        paintFittedText(painter, area, m_content.title, boardFont(std::min(unit * 1.6, area.width() / 7)),
                        theme().text);
        return;
    }
    constexpr Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    paintFittedText(painter, takeLine(titleHeight(m_size)), m_content.title,
                    boardFont(unit * (m_size == Size::Large ? 1.5 : 1)), theme().text, left);
    if (!m_content.subtitle.isEmpty()) {
        QFont font = boardFont(unit);
        font.setBold(false);
        const QRectF line = takeLine(subtitleHeight);
        // Neighbours shrink together.
        const auto neighbours = parentWidget()->findChildren<Tile*>(Qt::FindDirectChildrenOnly);
        const Tile* wordiest =
            std::ranges::max(neighbours, {}, [](const Tile* tile) { return tile->m_content.subtitle.size(); });
        paintFittedText(painter, line, m_content.subtitle, fittedFont(line, wordiest->m_content.subtitle, font),
                        theme().quiet, left);
    }
    paintFooter(painter, area.adjusted(0, unit * 0.15, 0, 0), unit);
}

void Tile::paintFooter(QPainter& painter, QRectF area, qreal unit) const
{
    if (m_content.stars) {
        paintStars(painter, QRectF(area.left(), area.top(), unit * 3.6, area.height()), *m_content.stars);
        area.setLeft(area.left() + unit * 3.9);
    }
    const QFont font = boardFont(unit * 0.92);
    if (!m_content.emphasis) {
        const Qt::Alignment side = m_content.stars ? Qt::AlignRight : Qt::AlignLeft;
        paintFittedText(painter, area, m_content.footer, font, theme().quiet, side | Qt::AlignVCenter);
        return;
    }
    area.setWidth(std::min(area.width(), QFontMetricsF(font).horizontalAdvance(m_content.footer) + unit * 2));
    fillRounded(painter, area, area.height(), theme().accent(*m_content.emphasis));
    paintFittedText(painter, area.adjusted(unit / 2, 0, -unit / 2, 0), m_content.footer, font, theme().onAccent);
}

qreal Tile::textHeight(qreal unit) const
{
    const qreal footer = m_size == Size::Large ? footerHeight + 0.2 : footerHeight - 0.4;
    return unit * (2 * padding + titleHeight(m_size) + (m_content.subtitle.isEmpty() ? 0 : subtitleHeight) + footer);
}

void Tile::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (isEnter(*event))
        click();
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        focusNeighbour({key == Qt::Key_Left ? -1 : 1, 0});
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        focusNeighbour({0, key == Qt::Key_Up ? -1 : 1});
    else
        QAbstractButton::keyPressEvent(event);
}

void Tile::focusNeighbour(QPoint way)
{
    const QPoint target = geometry().center() + QPoint(way.x() * width(), way.y() * height());
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    update();
    for (Tile* tile : parentWidget()->findChildren<Tile*>(Qt::FindDirectChildrenOnly)) {
        if (tile->isVisible() && tile->geometry().contains(target))
            tile->setFocus(Qt::TabFocusReason);
    }
}

} // namespace recre
