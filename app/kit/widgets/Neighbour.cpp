#include "app/kit/widgets/Neighbour.h"

#include <QScrollArea>

namespace recre {
namespace {

QScrollArea* scrollAreaOf(const QWidget* widget)
{
    for (QWidget* parent = widget->parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            return area;
    }
    return nullptr;
}

/// The widget's rectangle in its window, rotated so that `direction` points right.
QRect turnedRectOf(const QWidget* widget, Direction direction)
{
    const auto [x, y] = offset(direction);
    return QTransform(x, -y, y, x, 0, 0).mapRect(QRect(widget->mapTo(widget->window(), QPoint()), widget->size()));
}

} // namespace

void focusNeighbour(QWidget* start, Direction direction, const QWidgetList& candidates)
{
    const QRect from = turnedRectOf(start, direction);
    QWidget* nearest = nullptr;
    std::pair<bool, int> least;
    for (QWidget* widget : candidates) {
        const QRect to = turnedRectOf(widget, direction);
        const int ahead = to.left() - from.right();
        const int aside = std::max({0, to.top() - from.bottom(), from.top() - to.bottom()});
        // Prefer widgets in the same scroll area, even out of view. There, left and right stay in the same row.
        const bool isInOtherArea = scrollAreaOf(widget) != scrollAreaOf(start);
        const bool isCandidate = widget->isEnabled() && ahead >= 0 &&
                                 (isInOtherArea ? !widget->visibleRegion().isEmpty() : widget->isVisible()) &&
                                 (isInOtherArea || offset(direction).x == 0 || aside == 0);
        const std::pair cost(isInOtherArea && scrollAreaOf(start) != nullptr,
                             ahead + 2 * aside + std::abs(to.center().y() - from.center().y()) / 10);
        if (isCandidate && (nearest == nullptr || cost < least)) {
            nearest = widget;
            least = cost;
        }
    }
    // This attribute shows the focus ring.
    start->window()->setAttribute(Qt::WA_KeyboardFocusChange);
    if (nearest != nullptr)
        focusKeepingRing(*nearest, Qt::TabFocusReason);
}

void focusKeepingRing(QWidget& widget, Qt::FocusReason reason)
{
    const bool showsRing = widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
    widget.setFocus(reason);
    widget.window()->setAttribute(Qt::WA_KeyboardFocusChange, showsRing);
}

} // namespace recre
