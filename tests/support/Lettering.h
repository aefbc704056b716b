#pragma once

#include <QWidget>

#include <vector>

namespace recre::test {

/// A run of text that a widget paints.
struct Lettering {
    QString text;
    QRectF place;
    qreal pixelSize = 0;
};

/// All that it paints itself, without its children.
std::vector<Lettering> letteringOf(QWidget& widget);

} // namespace recre::test
