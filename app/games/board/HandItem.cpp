#include "app/games/board/HandItem.h"

#include "app/kit/theme/Appearance.h"

#include <QEasingCurve>

namespace recre {
namespace {

constexpr std::chrono::milliseconds tapTime{1300};
/// The share of tapTime spent moving to the tap's position.
constexpr qreal glideShare = 0.45;
/// Lengths as fractions of the hand picture's side. The ripple spreads around the fingertip.
constexpr QPointF fingertip(0.375, 0.08);
constexpr qreal rippleReach = 0.4;
constexpr QPointF stepBack(0.15, 0.3);

} // namespace

HandItem::HandItem(std::function<void()> onTouch) : m_onTouch(std::move(onTouch))
{
    setZValue(41);
    hide();
}

void HandItem::perform(std::vector<Tap> taps, qreal side)
{
    if (taps == m_taps && (taps.empty() || side == m_side))
        return;
    m_taps = std::move(taps);
    m_side = side;
    m_touched.reset();
    setVisible(!m_taps.empty());
    if (m_taps.empty())
        m_animation.finish();
    else
        m_animation.start(tapTime * tapCount());
}

int HandItem::tapCount() const
{
    const auto places = static_cast<int>(m_taps.size());
    return places * std::max(2, 5 - places);
}

void HandItem::updateAnimation()
{
    if (m_taps.empty())
        return;
    const auto places = static_cast<int>(m_taps.size());
    const qreal time = m_animation.value() * tapCount();
    const int index = std::min(static_cast<int>(time), tapCount() - 1);
    const qreal glide = std::min(1.0, (time - index) / glideShare);
    m_press = std::max(0.0, (time - index - glideShare) / (1 - glideShare));

    const QEasingCurve ease(QEasingCurve::InOutQuad);
    const Tap& tap = m_taps[index % places];
    const Tap& last = m_taps[(index + places - 1) % places];
    const QPointF from = index > 0 ? last.place + last.push : tap.place + 2 * stepBack * m_side;
    const QPointF tip = from + (tap.place - from) * ease.valueForProgress(glide) + stepBack * m_side * swell(glide) +
                        tap.push * ease.valueForProgress(m_press);
    setBox({tip - QPointF(rippleReach, rippleReach) * m_side, QSizeF(m_side, m_side) * (1 + rippleReach)});
    update();

    const auto touched = glide < 1 ? std::nullopt : std::optional(index % places);
    if (std::exchange(m_touched, touched) != touched)
        m_onTouch();
}

void HandItem::draw(QPainter& painter, const QRectF& rect) const
{
    painter.translate(rect.topLeft() + QPointF(rippleReach, rippleReach) * m_side);
    if (m_touched && m_taps[*m_touched].ripples) {
        // The ripple stays after the tap, so that a hand at rest still marks the spot.
        const QRectF ripple = centredSquare({}, 2 * rippleReach * m_side * (0.3 + 0.4 * easeOut(m_press)));
        strokeRounded(painter, shrunk(ripple, -m_side * 0.02), m_side, theme().eye.ink, m_side * 0.09);
        strokeRounded(painter, ripple, m_side, theme().star, m_side * 0.05);
    }
    const qreal scale = 1 - 0.14 * swell(std::min(1.0, 2 * m_press));
    painter.scale(scale, scale);
    paintArt(painter, {-fingertip * m_side, QSizeF(m_side, m_side)}, "hand");
}

} // namespace recre
