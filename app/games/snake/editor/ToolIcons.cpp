#include "app/games/snake/editor/ToolIcons.h"

#include "app/games/snake/painting/SnakePainter.h"
#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Glyph.h"

namespace recre::snake {
namespace {

/// Sets the painter to a space 24 units wide, centred on `rect`, with the pen used for glyphs.
class IconScope : public PainterScope {
public:
    IconScope(QPainter& painter, const QRectF& rect) : PainterScope(painter)
    {
        painter.translate(rect.center());
        painter.scale(rect.width() / 24, rect.height() / 24);
        painter.setPen(roundPen(theme().text, 2.3));
        painter.setBrush(Qt::NoBrush);
    }
};

void paintEraser(QPainter& painter, const QRectF& rect)
{
    const IconScope scope(painter, rect);
    painter.rotate(-40);
    fillRounded(painter, {-11, -5.5, 22, 11}, 3, theme().accent(Hue::Blue));
    fillRounded(painter, {-11, -5.5, 12, 11}, 3, theme().accent(Hue::Coral));
    painter.fillRect(QRectF(-2, -5.5, 3, 11), theme().onAccent);
}

} // namespace

void paintBrush(QPainter& painter, const QRectF& rect, Brush brush)
{
    switch (brush.kind) {
    case Brush::Kind::Wall:
        return paintWall(painter, rect);
    case Brush::Kind::Ice:
        return paintIce(painter, rect);
    case Brush::Kind::Food:
        return paintFood(painter, rect, brush.food);
    case Brush::Kind::Portal:
        return paintPortal(painter, rect, 0);
    case Brush::Kind::Snake:
        return paintHead(painter, shrunk(rect, rect.width() * 0.1).translated(-rect.width() * 0.08, 0), {brush.seat},
                         {.mood = Mood::Hungry});
    case Brush::Kind::Eraser:
        return paintEraser(painter, rect);
    }
}

void paintShape(QPainter& painter, const QRectF& rect, Shape shape)
{
    if (shape == Shape::Pencil) {
        paintGlyph(painter, Glyph::Pencil, rect, theme().text);
        return;
    }
    const IconScope scope(painter, rect);
    if (shape == Shape::Block)
        painter.setBrush(theme().text);
    if (shape == Shape::Line)
        painter.drawLine(-8, 8, 8, -8);
    else
        painter.drawRoundedRect(QRectF(-9, -7, 18, 14), 2, 2);
}

void paintMirror(QPainter& painter, const QRectF& rect, Qt::Orientation flip)
{
    const IconScope scope(painter, rect);
    painter.rotate(flip == Qt::Horizontal ? 0 : 90);
    painter.setPen(roundPen(theme().text, 1.8));
    painter.drawLine(0, -10, 0, 10);
    painter.drawPolygon(QPolygonF({{4, 0}, {10.5, -6}, {10.5, 6}}));
    painter.setBrush(theme().text);
    painter.drawPolygon(QPolygonF({{-4, 0}, {-10.5, -6}, {-10.5, 6}}));
}

void paintSign(QPainter& painter, const QRectF& rect, Sign sign)
{
    const IconScope scope(painter, rect);
    switch (sign) {
    case Sign::ZoomIn:
        painter.drawLine(-2, -5, -2, 1);
        [[fallthrough]];
    case Sign::ZoomOut:
        painter.drawEllipse(QPointF(-2, -2), 7.5, 7.5);
        painter.drawLines(QList{QLine(-5, -2, 1, -2), QLine(4, 4, 9, 9)});
        break;
    case Sign::ShowAll:
        for (int corner = 0; corner < 4; ++corner) {
            painter.drawPolyline(QPolygonF({{3.5, 8.5}, {8.5, 8.5}, {8.5, 3.5}}));
            painter.rotate(90);
        }
        break;
    case Sign::More:
        for (const qreal x : {-7.5, 0.0, 7.5})
            fillDisc(painter, {x, 0}, 2.3, theme().text);
        break;
    case Sign::Computer:
        painter.drawRoundedRect(QRectF(-9.5, -5, 19, 14), 4, 4);
        painter.drawLines(QList{QLine(0, -5, 0, -10), QLine(-4, 0, -4, 3), QLine(4, 0, 4, 3)});
        break;
    }
}

} // namespace recre::snake
