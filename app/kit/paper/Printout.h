#pragma once

#include <QPageLayout>
#include <QPainter>

#include <functional>

namespace recre {

/// The unit of paper is a tenth of a millimetre, fine enough for fonts whose sizes are whole numbers.
constexpr qreal mm(qreal millimetres)
{
    return millimetres * 10;
}

/// Pages of A4, which are painted alike on the screen, on a printer and in a PDF.
struct Printout {
    QString title;
    QPageLayout::Orientation orientation = QPageLayout::Portrait;
    /// Each even page is the back of the one before, turned over on its long edge.
    bool hasBacks = false;
    int pageCount = 0;
    /// Pages count from 0, and `sheet` is sheetOf() the orientation.
    std::function<void(QPainter& painter, const QRectF& sheet, int page)> drawing;

    static QRectF sheetOf(QPageLayout::Orientation orientation);

    /// As large as fits in the middle of `room`, so that backs line up on paper of any size.
    void paint(QPainter& painter, const QRectF& room, int page) const;
    QRectF placeIn(const QRectF& room) const;
};

/// The application's typeface, whatever the size of text on the screen.
QFont paperFont(qreal height, QFont::Weight weight = QFont::Normal);

} // namespace recre
