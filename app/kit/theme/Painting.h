#pragma once

#include "app/kit/theme/Theme.h"

#include <QPainter>
#include <QPainterPath>

#include <functional>

// Small strokes that widgets, scenes and covers share. They leave the painter as they found it.
namespace recre {

/// Saves a painter's state, turns on antialiasing, and restores the state at the end of the scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : m_painter(painter)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~PainterScope() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& m_painter;
};

QRectF shrunk(const QRectF& rect, qreal by);
QRectF centredSquare(QPointF centre, qreal side);
QPen roundPen(const QColor& colour, qreal width);

/// These two do change the painter. On a large sprite in motion, smoothing costs much and shows little.
void scaleAbout(QPainter& painter, const QRectF& rect, qreal x, qreal y);
void smoothIfSmall(QPainter& painter, const QRectF& rect);

void fillRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& colour);
/// The line lies inside `rect`.
void strokeRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& colour, qreal width,
                   Qt::PenStyle style = Qt::SolidLine);
void fillDisc(QPainter& painter, QPointF centre, qreal radius, const QColor& colour);
void paintStar(QPainter& painter, const QRectF& rect, const QColor& colour);
/// Three stars in a row, of which the first `earned` are lit and the others hollow.
void paintStars(QPainter& painter, const QRectF& rect, int earned);
/// `font`, or as much smaller as it takes for the text to fit, wrapped.
QFont fittedFont(const QRectF& rect, const QString& text, QFont font);
/// Plain text, centred and wrapped, in `font` or as much smaller as it takes to fit.
void paintFittedText(QPainter& painter, const QRectF& rect, const QString& text, QFont font, const QColor& colour,
                     Qt::Alignment alignment = Qt::AlignCenter);

using Drawing = std::function<void(QPainter&, const QRectF&)>;

/// Draws from a pixmap that is made once for each key, size and theme, at the screen's own resolution.
void paintCached(QPainter& painter, const QRectF& rect, const QString& key, const Drawing& drawing);
/// Rounds the corners of a drawing smoothly, which a clip path would not. Only `rect` is drawn, if `outline` is larger.
void paintInRounded(QPainter& painter, const QRectF& rect, qreal radius, const Drawing& drawing, QSizeF outline = {});
/// An illustration from resources/art, such as "cards/fox", centred in `rect`.
void paintArt(QPainter& painter, const QRectF& rect, const QString& name);
/// The same on a pale disc.
void paintFace(QPainter& painter, const QRectF& rect, const QString& name, Hue disc);
/// A profile's picture on its disc.
void paintAvatar(QPainter& painter, const QRectF& rect, const QString& picture);

} // namespace recre
