#pragma once

#include <QScrollArea>

namespace recre {

/// Lets its content scroll when it is too tall, and is otherwise not seen: it has no frame and no ground.
class ScrollArea : public QScrollArea {
public:
    explicit ScrollArea(QWidget* content, QWidget* parent = nullptr) : QScrollArea(parent)
    {
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWidgetResizable(true);
        setWidget(content);
        viewport()->setAutoFillBackground(false);
        content->setAutoFillBackground(false);
    }

    /// The height at which it would not need to scroll.
    int fullHeight(int width) const
    {
        return widget()->hasHeightForWidth() ? widget()->heightForWidth(width) : widget()->sizeHint().height();
    }
};

} // namespace recre
