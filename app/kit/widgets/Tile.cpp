#include "app/kit/widgets/Tile.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/widgets/Button.h"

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
    setAccessibleName(m_content.title);
    setAccessibleDescription(details.join(' '));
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
        // The footer stands beside them if there is the room.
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
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        focusNeighbour({key == Qt::Key_Left ? -1 : 1, 0});
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        focusNeighbour({0, key == Qt::Key_Up ? -1 : 1});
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

void Tile::focusNeighbour(QPoint way)
{
    const auto middleOf = [this](const Tile* tile) { return tile->mapTo(window(), tile->rect().center()); };
    Tile* nearest = nullptr;
    std::pair<bool, int> least;
    for (Tile* tile : window()->findChildren<Tile*>()) {
        const QPoint shift = middleOf(tile) - middleOf(this);
        const int ahead = QPoint::dotProduct(shift, way);
        const int aside = std::abs(QPoint::dotProduct(shift, way.transposed()));
        const bool isStranger = tile->parentWidget() != parentWidget();
        // Its own group comes first, even where it is scrolled out of view.
        const bool isCandidate = tile->isEnabled() &&
                                 (isStranger ? !tile->visibleRegion().isEmpty() : tile->isVisible()) &&
                                 ahead > std::abs(QPoint::dotProduct({width(), height()}, way)) / 2 &&
                                 (isStranger || way.x() == 0 || aside == 0);
        if (const std::pair cost(isStranger, ahead + 2 * aside); isCandidate && (nearest == nullptr || cost < least)) {
            nearest = tile;
            least = cost;
        }
    }
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    update();
    if (nearest != nullptr)
        nearest->setFocus(Qt::TabFocusReason);
}

} // namespace recre
