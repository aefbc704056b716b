#include "app/kit/input/Pad.h"

#include "app/kit/theme/Appearance.h"

#include <QCoreApplication>

namespace recre {
namespace {

constexpr QSizeF padDesign(100, 66);
constexpr QPointF stickPlace(22, 27);
constexpr QPointF buttonPlace(73, 32);

QTransform designTo(const QRectF& rect)
{
    const QSizeF size = padDesign.scaled(rect.size(), Qt::KeepAspectRatio);
    const qreal scale = size.width() / padDesign.width();
    const QPointF corner = rect.center() - QPointF(size.width(), size.height()) / 2;
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale);
}

QString numberOf(Pad pad)
{
    return QString::number(static_cast<int>(pad) + 1);
}

QPainterPath padOutline()
{
    QPainterPath outline({28, 4});
    outline.lineTo(72, 4);
    outline.cubicTo(88, 4, 94, 22, 97, 46);
    outline.cubicTo(99, 64, 84, 68, 75, 56);
    outline.quadTo(70, 49, 63, 49);
    outline.lineTo(37, 49);
    outline.quadTo(30, 49, 25, 56);
    outline.cubicTo(16, 68, 1, 64, 3, 46);
    outline.cubicTo(6, 22, 12, 4, 28, 4);
    return outline;
}

} // namespace

QString padName(Pad pad)
{
    return QCoreApplication::translate("Pad", "Manette %1").arg(numberOf(pad));
}

void paintPad(QPainter& painter, const QRectF& rect, Pad pad)
{
    {
        const PainterScope scope(painter);
        painter.setTransform(designTo(rect), true);
        painter.strokePath(padOutline(), roundPen(theme().card, 6));
        painter.fillPath(padOutline(), theme().text);
        fillDisc(painter, stickPlace, 8, theme().card);
        for (const QPointF button : {buttonPlace, QPointF(82, 23)})
            fillDisc(painter, button, 4.8, theme().card);
    }
    paintHeadline(painter, designTo(rect).mapRect(QRectF(34, 3, 32, 46)), numberOf(pad), theme().card);
}

QPointF padStickIn(const QRectF& rect)
{
    return designTo(rect).map(stickPlace);
}

QPointF padButtonIn(const QRectF& rect)
{
    return designTo(rect).map(buttonPlace);
}

void paintPadBadge(QPainter& painter, const QRectF& portrait, Pad pad)
{
    const qreal side = std::min(portrait.width(), portrait.height());
    const QSizeF size = padDesign * (std::max<qreal>(em(2), side * 0.45) / padDesign.width());
    paintPad(painter, {portrait.center() + QPointF(-side / 2, side / 2 - size.height()), size}, pad);
}

} // namespace recre
