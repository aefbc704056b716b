#pragma once

#include <QLayout>
#include <QScrollArea>

namespace recre {

/// A scroll area with no frame and no background, which scrolls only vertically.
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

    /// The height at which the content would not need to scroll.
    int fullHeight(int width) const
    {
        // The layout may have missed a change made while it was hidden.
        if (widget()->layout() != nullptr)
            widget()->layout()->invalidate();
        return widget()->hasHeightForWidth() ? widget()->heightForWidth(width) : widget()->sizeHint().height();
    }

    /// Like setGeometry(), but drops a scroll bar that is needed only because of the width that it takes.
    void place(const QRect& geometry)
    {
        setVerticalScrollBarPolicy(fullHeight(geometry.width()) > geometry.height() ? Qt::ScrollBarAsNeeded
                                                                                    : Qt::ScrollBarAlwaysOff);
        setGeometry(geometry);
    }
};

} // namespace recre
