#pragma once

#include "core/play/Grid.h"

#include <QWidget>

namespace recre {

/// Gives the focus to the nearest of `candidates` in `direction` from `start`, if there is one.
void focusNeighbour(QWidget* start, Direction direction, const QWidgetList& candidates);

} // namespace recre
