#pragma once

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Painting.h"

#include <QWidget>

namespace recre {

/// A widget that shows a drawing.
class Canvas : public QWidget {
    Q_OBJECT

public:
    /// `preferred` is the size hint, in ems.
    explicit Canvas(QSizeF preferred, Drawing drawing = {}, QWidget* parent = nullptr)
        : QWidget(parent), m_preferred(preferred), m_drawing(std::move(drawing))
    {
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    }

    /// Makes the canvas ignore its size hint and take whatever room is left.
    Canvas* makeElastic()
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        return this;
    }

    void setDrawing(Drawing drawing)
    {
        m_drawing = std::move(drawing);
        update();
    }

    QSize sizeHint() const override { return {em(m_preferred.width()), em(m_preferred.height())}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (m_drawing)
            m_drawing(painter, rect());
    }

private:
    QSizeF m_preferred;
    Drawing m_drawing;
};

} // namespace recre
