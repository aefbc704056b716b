#include "app/pages/game/ResultPicture.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Awards.h"
#include "core/play/Random.h"

#include <QPaintEvent>

namespace recre {
namespace {

using namespace std::chrono_literals;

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
    if (m_content.rival && !m_content.rival->remark.isEmpty())
        awards << tr("« %1 »").arg(m_content.rival->remark);
    setAccessibleName(awards.join(", "));
    update();
}

void ResultPicture::reveal(std::chrono::milliseconds delay)
{
    m_award.start(250ms * m_content.stars.value_or(1), delay);
    if (m_content.celebration == Celebration::Record)
        m_rosette.start(400ms, delay + 300ms);
}

void ResultPicture::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (backdropRect().intersects(event->rect()))
        paintBackdrop(painter, event->rect());
    if (m_content.rival)
        paintRival(painter, *m_content.rival);
    if (m_content.celebration == Celebration::Record && m_rosette.value() > 0) {
        const PainterScope scope(painter);
        const qreal scale = QEasingCurve(QEasingCurve::OutBack).valueForProgress(m_rosette.value());
        scaleAbout(painter, rosetteRect(), scale, scale);
        paintRosette(painter, shrunk(rosetteRect(), rosetteRect().width() * 0.06).toRect());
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
    } else if (isTriumph() && m_award.value() > 0) {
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

QRectF ResultPicture::backdropRect() const
{
    const QRectF face = faceRect();
    return {0, 0, qreal(width()), std::round(face.bottom() - face.height() * 0.14)};
}

QRectF ResultPicture::sideRect() const
{
    const std::vector<QRectF> places = facePlaces();
    return shrunk({0, 0, places.empty() ? 0 : places.front().left(), backdropRect().height()}, em(0.4));
}

QRectF ResultPicture::rosetteRect() const
{
    const QRectF side = sideRect();
    return centredSquare(side.center(), std::max(0.0, std::min(side.width(), side.height() * 0.8)));
}

void ResultPicture::paintRival(QPainter& painter, const Rival& rival) const
{
    QRectF area = sideRect();
    area.moveRight(width() - area.left());
    const qreal side = std::min(area.width() * 0.7, area.height() * 0.52);
    const QRectF face = centredSquare({area.center().x(), area.bottom() - side / 2}, side).toRect();
    rival.face(painter, face);
    const qreal tail = em(0.4);
    QRectF bubble(area.topLeft(), QPointF(area.right(), face.top() - tail));
    bubble.setTop(std::max(bubble.top(), bubble.bottom() - bubble.width() * 0.45));
    if (rival.remark.isEmpty() || bubble.height() < em(2))
        return;
    const PainterScope scope(painter);
    fillRounded(painter, bubble, em(0.7), theme().card);
    const QPointF root(bubble.center().x(), bubble.bottom() - 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().card);
    painter.drawPolygon(QPolygonF({root - QPointF(tail, 0), root + QPointF(0, tail), root + QPointF(tail, 0)}));
    paintFittedText(painter, shrunk(bubble, em(0.25)), rival.remark,
                    boardFont(std::max<qreal>(em(0.9), bubble.height() * 0.25)), theme().text);
}

void ResultPicture::paintBackdrop(QPainter& painter, const QRect& exposed) const
{
    const QRectF rect = backdropRect();
    const PainterScope scope(painter);
    // Only the top corners are round.
    const QRectF rounded = rect.adjusted(0, 0, 0, 2 * panelRadius());
    painter.setClipRect(rect.toRect());
    // Gold is used only in the light theme, as darkened gold looks khaki.
    const bool isSunny = isTriumph() && theme().id == ThemeId::Cahier;
    const QColor ground = theme().tint(isSunny ? Hue::Gold : isTriumph() ? Hue::Violet : m_hue);
    const QColor ray = isSunny ? theme().star : isTriumph() ? theme().accent(Hue::Violet) : theme().card;
    fillRounded(painter, rounded, panelRadius(), ground);
    QPainterPath outline;
    outline.addRoundedRect(shrunk(rounded, 0.5), panelRadius(), panelRadius());
    painter.setClipPath(outline, Qt::IntersectClip);
    paintRays(painter, faceRect().center(), rect.width() + rect.height(), exposed,
              mix(ground, ray, isTriumph() ? 0.28 : 0.5));
    if (isTriumph())
        paintConfetti(painter, rect.toRect());
}

} // namespace recre
