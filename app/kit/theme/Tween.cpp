#include "app/kit/theme/Tween.h"

#include "app/kit/theme/Appearance.h"

#include <numbers>

namespace recre {

void Tween::start(std::chrono::milliseconds duration, std::chrono::milliseconds delay)
{
    if (isMotionReduced()) {
        finish();
        return;
    }
    if (!m_animation) {
        m_animation = std::make_unique<QVariantAnimation>();
        QObject::connect(m_animation.get(), &QVariantAnimation::valueChanged, [this](const QVariant& value) {
            const qreal progress = std::clamp(value.toReal(), 0.0, 1.0);
            if (std::exchange(m_value, progress) != progress)
                m_onChange();
        });
    }
    m_animation->stop();
    {
        const QSignalBlocker silence(m_animation.get());
        m_animation->setDuration(static_cast<int>((delay + duration).count()));
        m_animation->setStartValue(-std::chrono::duration<qreal>(delay) / duration);
        m_animation->setEndValue(1.0);
    }
    m_value = 0;
    m_animation->start();
    if (delay.count() == 0)
        m_onChange();
}

void Tween::finish()
{
    if (m_animation)
        m_animation->stop();
    m_value = 1;
    m_onChange();
}

qreal easeOut(qreal progress)
{
    return 1 - std::pow(1 - progress, 3);
}

qreal swell(qreal progress)
{
    return progress < 1 ? std::sin(progress * std::numbers::pi) : 0;
}

} // namespace recre
