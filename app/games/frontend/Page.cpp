#include "app/games/frontend/Page.h"

namespace recre {

/// A page names where the keyboard starts as its focus proxy. Qt's own walk would jump there on meeting the page, and
/// so never reach what comes before.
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
