#pragma once

#include "core/play/Grid.h"

#include <QWidget>

namespace recre {

/// Gives the focus to the nearest of `candidates` in `direction` from `start`, if there is one.
void focusNeighbour(QWidget* start, Direction direction, const QWidgetList& candidates);
/// Gives the focus, and leaves the window's focus ring shown or hidden. In recent versions of Qt, setFocus() hides it.
void focusKeepingRing(QWidget& widget, Qt::FocusReason reason);

} // namespace recre
