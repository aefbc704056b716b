#include "app/games/board/Pose.h"

#include "app/kit/theme/Character.h"
#include "app/kit/theme/Tween.h"

#include <numbers>

namespace recre {
namespace {

/// Flattened by that share of its height, with its base in place.
Pose squashedPose(qreal share)
{
    return {.shift = {0, share / 2}, .width = 1 + share * 0.6, .height = 1 - share};
}

} // namespace

QTransform Pose::transformFor(const QRectF& rect) const
{
    const QPointF centre = rect.center();
    return QTransform::fromTranslate(centre.x() + shift.x() * rect.width(), centre.y() + shift.y() * rect.height())
        .rotate(tilt)
        .scale(width, height)
        .translate(-centre.x(), -centre.y());
}

Pose popMotion(qreal progress)
{
    const qreal scale = 1 + 0.2 * std::sin(2 * std::numbers::pi * progress) * (1 - progress) * (1 - progress / 2);
    return {.width = scale, .height = scale};
}

Pose hopMotion(qreal progress)
{
    constexpr qreal landing = 0.7;
    if (progress >= landing)
        return squashedPose(0.12 * swell((progress - landing) / (1 - landing)));
    const qreal rise = swell(progress / landing);
    return {.shift = {0, -0.18 * rise}, .width = 1 + 0.1 * rise, .height = 1 + 0.16 * rise};
}

Pose shakeMotion(qreal progress)
{
    const qreal sway = std::sin(3 * std::numbers::pi * progress) * (1 - progress / 2);
    return {.shift = {0.04 * sway, 0}, .tilt = 6 * sway};
}

Pose cheerMotion(qreal progress)
{
    // Five beats: crouch, jump, crouch, jump, crouch. A jump lasts twice as long as a crouch.
    const qreal time = progress * 7;
    const qreal inJump = std::fmod(time, 3);
    if (inJump < 1)
        return squashedPose(0.15 * swell(inJump));
    const qreal rise = swell((inJump - 1) / 2);
    return {.shift = {0, -0.11 * rise},
            .width = 1 - 0.16 * rise,
            .height = 1 - 0.1 * rise,
            .tilt = (time < 3 ? -11 : 11) * rise};
}

qreal easeOutBack(qreal progress)
{
    constexpr qreal overshoot = 1.7;
    const qreal left = progress - 1;
    return 1 + left * left * ((overshoot + 1) * left + overshoot);
}

void paintCheering(QPainter& painter, const QRectF& rect, const QString& art, qreal progress)
{
    const PainterScope scope(painter);
    if (progress > 0 && progress < 1) {
        smoothIfSmall(painter, rect);
        painter.setTransform(cheerMotion(progress).transformFor(rect), true);
    }
    paintCharacter(painter, rect, art, Expression::Delighted);
}

} // namespace recre
