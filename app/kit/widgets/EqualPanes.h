#pragma once

#include "app/kit/theme/EmSizes.h"

#include <QBoxLayout>

namespace recre {

/// Two widgets with equal room: side by side, or one above the other where they would be tall and thin.
class EqualPanes : public QWidget {
public:
    EqualPanes(QWidget* first, QWidget* second) : m_box(new QBoxLayout(QBoxLayout::LeftToRight, this))
    {
        m_box->setContentsMargins({});
        setSpacing(m_box, 0.8);
        for (QWidget* half : {first, second})
            m_box->addWidget(half, 1);
        for (QWidget* widget : {first, second, static_cast<QWidget*>(this)})
            widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        m_box->setDirection(height() > width() * 0.8 ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }

private:
    QBoxLayout* m_box;
};

} // namespace recre
