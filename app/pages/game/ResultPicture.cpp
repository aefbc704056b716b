#include "app/pages/game/ResultPicture.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Awards.h"
#include "core/play/Random.h"

#include <QPaintEvent>

namespace recre {
namespace {

using namespace std::chrono_literals;

/// Paints the rays, cut to `exposed` first: Qt would antialias their whole length for every frame of the crown.
void paintRays(QPainter& painter, QPointF centre, qreal reach, const QRectF& exposed, const QColor& colour)
{
    constexpr int rays = 14;
    const auto tip = [=](qreal ray) { return centre + QLineF::fromPolar(reach, 360 * ray / rays).p2(); };
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int ray = 0; ray < rays; ++ray)
        painter.drawPolygon(QPolygonF({centre, tip(ray), tip(ray + 0.5)}).intersected(shrunk(exposed, -2)));
}

void paintConfetti(QPainter& painter, const QRect& area)
{
    const int particles = area.width() * area.height() / (em(3.6) * em(3.6));
    Random random(5);
    for (int particle = 0; particle < particles; ++particle) {
        const PainterScope scope(painter);
        painter.translate(QPoint{area.width() * particle / particles, random.below(std::max(1, area.height()))});
        painter.rotate(random.below(180));
        fillRounded(painter, QRectF(0, 0, em(0.85), em(0.45)), em(0.15),
                    theme().accent(playerHues[particle % playerHues.size()]));
    }
}

} // namespace

void ResultPicture::setContent(Content content)
{
    m_content = std::move(content);
    QStringList awards;
    if (m_content.stars)
        awards << tr("%n étoiles sur 3", nullptr, *m_content.stars);
    if (!m_content.stickers.empty())
        awards << tr("%n nouvelles images dans l’album", nullptr, static_cast<int>(m_content.stickers.size()));
    setAccessibleName(awards.join(", "));
    update();
}

void ResultPicture::reveal(std::chrono::milliseconds delay)
{
    m_award.start(250ms * m_content.stars.value_or(1), delay);
}

void ResultPicture::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const QRectF face = faceRect();
    const QRectF backdropRect(0, 0, width(), qRound(face.bottom() - face.height() * 0.14));
    if (backdropRect.intersects(event->rect())) {
        paintBackdrop(painter, backdropRect, event->rect());
        paintStickers(painter, backdropRect);
    }

    const std::vector<QRectF> places = facePlaces();
    for (auto place = places.begin(); const Portrait& portrait : m_content.faces) {
        fillDisc(painter, place->center(), place->width() / 2, theme().card);
        if (place->intersects(event->rect()))
            portrait(painter, shrunk(*place, place->width() * 0.035));
        ++place;
    }

    if (m_content.stars) {
        paintStars(painter, shrunk(awardRect(), awardRect().height() * 0.08), *m_content.stars * m_award.value());
    } else if (m_content.isTriumph && m_award.value() > 0) {
        for (const QRectF& place : places)
            paintCrown(painter, place, m_award.value());
    }
}

std::vector<QRectF> ResultPicture::facePlaces() const
{
    const QRectF face = faceRect();
    const auto count = static_cast<qreal>(m_content.faces.size());
    const qreal pitch = std::min(face.width() * 1.08, (width() - em(2) - face.width()) / std::max(1.0, count - 1));
    std::vector<QRectF> places(m_content.faces.size());
    for (qreal rank = (1 - count) / 2; QRectF & place : places)
        place = face.translated(pitch * rank++, 0);
    return places;
}

QRectF ResultPicture::faceRect() const
{
    const qreal room = height() * (m_content.stars ? 0.72 : 1);
    const qreal side = std::min(room * (m_content.stars ? 0.9 : 0.76), width() * 0.45);
    return QRectF((width() - side) / 2, room - side, side, side).toRect();
}

QRectF ResultPicture::awardRect() const
{
    const QRectF face = faceRect();
    if (m_content.stars)
        return {QPointF(0, face.bottom()), QPointF(width(), height())};
    QRectF crowns;
    for (const QRectF& place : facePlaces())
        crowns |= crownRoom(place);
    return crowns;
}

void ResultPicture::paintStickers(QPainter& painter, const QRectF& backdropRect) const
{
    if (m_content.stickers.empty())
        return;
    const qreal margin = em(0.6);
    const qreal side = std::clamp<qreal>(
        std::min(facePlaces().front().left() - 2 * margin, backdropRect.height() * 0.55), em(2.6), em(7));
    const qreal pitch = std::min(side * 0.9, (backdropRect.height() - side - margin) /
                                                 std::max(1.0, qreal(m_content.stickers.size()) - 1));
    QRectF place(margin, margin, side, side);
    for (const auto& [picture, owners] : m_content.stickers) {
        paintSticker(painter, place, picture, true);
        // The sticker may be the loser's, whose face is not on the podium.
        QRectF badge = centredSquare(place.topRight() + QPointF(-0.05, 0.18) * side, side * 0.45);
        for (const Portrait& owner : owners) {
            owner(painter, badge.toRect());
            badge.translate(badge.width() * 0.7, 0);
        }
        if (owners.empty()) {
            fillDisc(painter, badge.center(), side * 0.16, theme().accent(Hue::Violet));
            paintGlyph(painter, Glyph::Plus, centredSquare(badge.center(), side * 0.26), theme().onAccent);
        }
        place.translate(0, pitch);
    }
}

void ResultPicture::paintBackdrop(QPainter& painter, const QRectF& rect, const QRect& exposed) const
{
    const PainterScope scope(painter);
    // Only the top corners are round.
    const QRectF rounded = rect.adjusted(0, 0, 0, 2 * panelRadius());
    painter.setClipRect(rect.toRect());
    // Gold is used only in the light theme, as darkened gold looks khaki.
    const bool isSunny = m_content.isTriumph && theme().id == ThemeId::Cahier;
    const QColor ground = theme().tint(isSunny ? Hue::Gold : m_content.isTriumph ? Hue::Violet : m_hue);
    const QColor ray = isSunny ? theme().star : m_content.isTriumph ? theme().accent(Hue::Violet) : theme().card;
    fillRounded(painter, rounded, panelRadius(), ground);
    QPainterPath outline;
    outline.addRoundedRect(shrunk(rounded, 0.5), panelRadius(), panelRadius());
    painter.setClipPath(outline, Qt::IntersectClip);
    paintRays(painter, faceRect().center(), rect.width() + rect.height(), exposed,
              mix(ground, ray, m_content.isTriumph ? 0.28 : 0.5));
    if (m_content.isTriumph)
        paintConfetti(painter, rect.toRect());
}

} // namespace recre
