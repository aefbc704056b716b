#include "app/games/frontend/Page.h"

namespace recre {

/// Follows the focus chain, skipping widgets that have a focus proxy. A page's proxy is its initial focus: Qt's own
/// version would jump there on reaching the page, and never reach the widgets before it.
bool Page::focusNextPrevChild(bool next)
{
    const auto step = [next](const QWidget* from) {
        return next ? from->nextInFocusChain() : from->previousInFocusChain();
    };
    const QWidget* start = focusWidget() != nullptr ? focusWidget() : this;
    for (QWidget* widget = step(start); widget != start; widget = step(widget)) {
        if (widget->window() == window() && widget->isVisible() && widget->isEnabled() &&
            widget->focusProxy() == nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

} // namespace recre
