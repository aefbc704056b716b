#include "app/kit/widgets/Tile.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Neighbour.h"

#include <QKeyEvent>

namespace recre {
namespace {

/// Room around the card for its focus ring.
constexpr qreal ringRoom = 5;

} // namespace

Tile::Tile(QWidget* parent) : QAbstractButton(parent)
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
    // Qt tells a screen reader even of a text that stays the same, and Orca drops events when it gets too many.
    if (accessibleName() != m_content.title)
        setAccessibleName(m_content.title);
    if (const QString description = details.join(' '); accessibleDescription() != description)
        setAccessibleDescription(description);
    update();
}

QRectF Tile::face() const
{
    return shrunk(rect(), ringRoom).translated(0, isDown() ? 2 : underMouse() && isEnabled() ? -2 : 0);
}

void Tile::paintFocusRing(QPainter& painter, qreal radius) const
{
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        strokeRounded(painter, rect(), radius + ringRoom, theme().text, 3, Qt::DashLine);
}

void Tile::paintFooter(QPainter& painter, QRectF line, Qt::Alignment side) const
{
    const QFont font = boardFont(std::max<qreal>(em(0.85), line.height() * 0.48));
    if (m_content.emphasis) {
        const qreal spare = line.width() - QFontMetricsF(font).horizontalAdvance(m_content.footer) - line.height();
        line.setWidth(line.width() - std::max(0.0, spare));
        line.translate(side == Qt::AlignHCenter ? std::max(0.0, spare) / 2 : 0, 0);
        fillRounded(painter, line, line.height(), theme().accent(*m_content.emphasis));
        paintFittedText(painter, line.adjusted(line.height() / 4, 0, -line.height() / 4, 0), m_content.footer, font,
                        theme().onAccent);
    } else if (m_content.stars) {
        // The footer goes beside the stars if there is room.
        const qreal words = QFontMetricsF(font).horizontalAdvance(m_content.footer) + line.height() / 3;
        const qreal spare = line.width() - words - 3.3 * line.height();
        if (!m_content.footer.isEmpty() && spare >= 0) {
            line.adjust(spare / 2, 0, -spare / 2, 0);
            paintFittedText(painter, line, m_content.footer, font, theme().quiet, Qt::AlignRight | Qt::AlignVCenter);
            line.setWidth(line.width() - words);
        }
        paintStars(painter, line, *m_content.stars);
    } else {
        paintFittedText(painter, line, m_content.footer, font, theme().quiet, side | Qt::AlignVCenter);
    }
}

void Tile::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (isEnter(*event)) {
        click();
        emit confirmed();
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        constexpr std::array arrows{Direction::Left, Direction::Up, Direction::Right, Direction::Down};
        const QList<Tile*> tiles = window()->findChildren<Tile*>();
        focusNeighbour(this, arrows[key - Qt::Key_Left], {tiles.begin(), tiles.end()});
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

void Tile::mouseDoubleClickEvent(QMouseEvent* event)
{
    // Not a second click, which would unseat the player that the first one seated.
    if (event->button() == Qt::LeftButton)
        emit confirmed();
}

} // namespace recre
