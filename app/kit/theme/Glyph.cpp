#include "app/kit/theme/Glyph.h"

#include "app/kit/theme/Appearance.h"

#include <QIconEngine>

namespace recre {
namespace {

constexpr qreal designSide = 24;

QPainterPath lines(std::initializer_list<QPolygonF> polylines)
{
    QPainterPath path;
    for (const QPolygonF& polyline : polylines)
        path.addPolygon(polyline);
    return path;
}

QPolygonF through(std::initializer_list<QPointF> points)
{
    return QList<QPointF>(points);
}

QPainterPath undoPath()
{
    QPainterPath path = lines({through({{9, 4.5}, {4, 9.5}, {9, 14.5}}), through({{4, 9.5}, {15, 9.5}})});
    path.arcTo(10, 9.5, 10, 10, 90, -180);
    path.lineTo(10, 19.5);
    return path;
}

QPainterPath bulbPath()
{
    QPainterPath path = lines({through({{10, 21}, {14, 21}}), through({{9.5, 17}, {14.5, 17}})});
    path.arcTo(5.5, 2.5, 13, 13, -55, 290);
    path.lineTo(9.5, 17);
    return path;
}

QPainterPath questionPath()
{
    QPainterPath path({7.5, 8.5});
    path.cubicTo({7.5, 2.5}, {16.5, 2.5}, {16.5, 8});
    path.cubicTo({16.5, 11.5}, {12, 11.5}, {12, 15});
    path.moveTo(12, 19.6);
    path.lineTo(12, 19.9);
    return path;
}

QPainterPath restartPath()
{
    QPainterPath path = lines({through({{4.5, 4}, {4.5, 9.5}, {10, 9.5}})});
    path.moveTo(4.5, 9.5);
    path.arcTo(4.5, 4.5, 15.5, 15.5, 150, -305);
    return path;
}

QPainterPath trophyPath()
{
    QPainterPath path = lines({through({{8, 20.5}, {16, 20.5}}), through({{12, 20}, {12, 15}})});
    for (const qreal side : {-1, 1}) {
        path.moveTo(12, 4);
        path.lineTo(12 + 5 * side, 4);
        path.cubicTo({12 + 5 * side, 11}, {12 + 4 * side, 15}, {12, 15});
        path.moveTo(12 + 5 * side, 6);
        path.cubicTo({12 + 11 * side, 5}, {12 + 9 * side, 11.5}, {12 + 4.5 * side, 12});
    }
    return path;
}

QPainterPath eyePath()
{
    QPainterPath path({2.5, 12});
    path.quadTo({12, -0.5}, {21.5, 12});
    path.quadTo({12, 24.5}, {2.5, 12});
    path.addEllipse(QPointF(12, 12), 2, 2);
    return path;
}

QPainterPath lockPath()
{
    QPainterPath path({16, 10.5});
    path.arcTo(8, 3.5, 8, 8, 0, 180);
    path.lineTo(8, 10.5);
    path.addRoundedRect(5, 11, 14, 9.5, 1.5, 1.5);
    return path;
}

QPainterPath speakerPath()
{
    QPainterPath path = lines({through({{3, 9.5}, {6.5, 9.5}, {11, 5}, {11, 19}, {6.5, 14.5}, {3, 14.5}, {3, 9.5}})});
    for (const qreal reach : {0, 4}) {
        path.moveTo(15 + reach * 0.8, 9 - reach);
        path.quadTo({17.5 + reach * 1.7, 12}, {15 + reach * 0.8, 15 + reach});
    }
    return path;
}

/// Four corners that point inwards.
QPainterPath shrinkPath()
{
    QPainterPath path;
    for (int corner = 0; corner < 4; ++corner)
        path.addPolygon(
            QTransform().translate(12, 12).rotate(90 * corner).map(through({{3.5, 8.5}, {3.5, 3.5}, {8.5, 3.5}})));
    return path;
}

QPainterPath pathOf(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Home:
        return lines(
            {through({{2.5, 12}, {12, 3.5}, {21.5, 12}}),
             through({{5.5, 10}, {5.5, 20.5}, {10, 20.5}, {10, 15}, {14, 15}, {14, 20.5}, {18.5, 20.5}, {18.5, 10}})});
    case Glyph::Eye:
        return eyePath();
    case Glyph::Lock:
        return lockPath();
    case Glyph::Speaker:
        return speakerPath();
    case Glyph::Shrink:
        return shrinkPath();
    case Glyph::Back:
        return lines({through({{14, 5.5}, {7.5, 12}, {14, 18.5}})});
    case Glyph::Forward:
        return lines({through({{10, 5.5}, {16.5, 12}, {10, 18.5}})});
    case Glyph::Trophy:
        return trophyPath();
    case Glyph::ChevronUp:
        return lines({through({{5.5, 15}, {12, 8.5}, {18.5, 15}})});
    case Glyph::ChevronDown:
        return lines({through({{5.5, 9}, {12, 15.5}, {18.5, 9}})});
    case Glyph::Check:
        return lines({through({{5.5, 12.5}, {10, 17}, {18.5, 7.5}})});
    case Glyph::Close:
        return lines({through({{6, 6}, {18, 18}}), through({{18, 6}, {6, 18}})});
    case Glyph::Undo:
        return undoPath();
    case Glyph::Redo:
        return QTransform(-1, 0, 0, 1, designSide, 0).map(undoPath());
    case Glyph::Bulb:
        return bulbPath();
    case Glyph::Play:
        return lines({through({{7.5, 5}, {19, 12}, {7.5, 19}, {7.5, 5}})});
    case Glyph::Pause:
        return lines({through({{8.5, 5.5}, {8.5, 18.5}}), through({{15.5, 5.5}, {15.5, 18.5}})});
    case Glyph::Plus:
        return lines({through({{12, 5}, {12, 19}}), through({{5, 12}, {19, 12}})});

    case Glyph::Arrow:
        return lines({through({{13, 6}, {19, 12}, {13, 18}}), through({{19, 12}, {5, 12}})});
    case Glyph::Pencil:
        return lines(
            {through({{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}}), through({{13.5, 6.5}, {17.5, 10.5}})});
    case Glyph::Printer:
        return lines({through({{7, 8.5}, {7, 3.5}, {17, 3.5}, {17, 8.5}}),
                      through({{7, 17}, {3.5, 17}, {3.5, 8.5}, {20.5, 8.5}, {20.5, 17}, {17, 17}}),
                      through({{7, 13.5}, {17, 13.5}, {17, 20.5}, {7, 20.5}, {7, 13.5}})});
    case Glyph::Question:
        return questionPath();
    case Glyph::Sliders:
        return lines({through({{4, 8}, {20, 8}}), through({{9, 4.5}, {9, 11.5}}), through({{4, 16}, {20, 16}}),
                      through({{15, 12.5}, {15, 19.5}})});
    case Glyph::Restart:
        break;
    }
    return restartPath();
}

class DrawnIconEngine : public QIconEngine {
public:
    using Painter = std::function<void(QPainter&, const QRectF&, QIcon::Mode, QIcon::State)>;

    explicit DrawnIconEngine(Painter paint) : m_paint(std::move(paint)) {}

    QIconEngine* clone() const override { return new DrawnIconEngine(m_paint); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        m_paint(*painter, rect, mode, state);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        if (painter.isActive())
            paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Painter m_paint;
};

} // namespace

void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& rect, const QColor& colour)
{
    const PainterScope scope(painter);
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / designSide, rect.height() / designSide);
    painter.strokePath(pathOf(glyph), roundPen(colour, 2.6));
}

QIcon glyphIcon(Glyph glyph)
{
    return QIcon(
        new DrawnIconEngine([glyph](QPainter& painter, const QRectF& rect, QIcon::Mode mode, QIcon::State state) {
            const QColor colour = state == QIcon::On ? theme().onAccent : theme().text;
            paintGlyph(painter, glyph, rect, withAlpha(colour, mode == QIcon::Disabled ? 0.35 : 1));
        }));
}

QIcon drawnIcon(Drawing drawing)
{
    return QIcon(new DrawnIconEngine(
        [drawing = std::move(drawing)](QPainter& painter, const QRectF& rect, QIcon::Mode, QIcon::State) {
            const PainterScope scope(painter);
            drawing(painter, rect);
        }));
}

} // namespace recre
