#pragma once

#include "app/kit/theme/Painting.h"

#include <QGraphicsItem>

namespace recre {

/// Returns `rect`, moved as little as possible to lie within `bounds`.
inline QRectF keptInside(QRectF rect, const QRectF& bounds)
{
    rect.moveLeft(std::max(bounds.left(), std::min(rect.left(), bounds.right() - rect.width())));
    rect.moveTop(std::max(bounds.top(), std::min(rect.top(), bounds.bottom() - rect.height())));
    return rect;
}

/// Base class of the board items: a subclass implements draw(), and the scene positions it with setBox().
class BoxItem : public QGraphicsItem {
public:
    QRectF box() const { return {pos(), m_size}; }

    void setBox(const QRectF& box)
    {
        if (box.size() != m_size) {
            prepareGeometryChange();
            m_size = box.size();
        }
        setPos(box.topLeft());
    }

    QRectF boundingRect() const override { return {{}, m_size}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) final
    {
        // Qt's fast pixel copies need a clip that is a single rectangle, which the repainted region seldom is.
        if (m_size.height() >= largeSide && painter->worldTransform().type() <= QTransform::TxScale)
            painter->setClipRect(shrunk(boundingRect(), -1).toAlignedRect(), Qt::IntersectClip);
        draw(*painter, {{}, m_size});
    }

protected:
    virtual void draw(QPainter& painter, const QRectF& rect) const = 0;

private:
    static constexpr qreal largeSide = 64;

    QSizeF m_size;
};

/// A BoxItem painted by a function, for items too simple to need their own class.
class DrawnItem : public BoxItem {
public:
    explicit DrawnItem(Drawing drawing, qreal z = 0) : m_drawing(std::move(drawing)) { setZValue(z); }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override { m_drawing(painter, rect); }

private:
    Drawing m_drawing;
};

} // namespace recre
