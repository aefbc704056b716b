#include "app/games/snake/editor/PictureButton.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Label.h"

namespace recre::snake {

PictureButton::PictureButton(const QString& name, Drawing picture, qreal side)
    : Button({}), m_picture(std::move(picture))
{
    setAccessibleName(name);
    setPlainToolTip(this, name);
    setAttribute(Qt::WA_Hover);
    setTargetSide(this, side);
}

void PictureButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const qreal radius = em(0.7);
    const qreal press = isDown() ? 0.14 : isEnabled() && underMouse() ? 0.06 : 0;
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    fillRounded(painter, rect(), radius,
                mix(isChecked() ? theme().tint(Hue::Green) : theme().card, theme().text, press));
    strokeRounded(painter, rect(), radius, isChecked() ? theme().accent(Hue::Green) : theme().line,
                  isChecked() ? 2.5 : 1);
    if (hasFocus())
        strokeRounded(painter, rect(), radius, theme().focus, 3);
    m_picture(painter, shrunk(rect(), qRound(width() * 0.19)));
}

} // namespace recre::snake
