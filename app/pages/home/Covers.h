#pragma once

#include "app/kit/theme/Portrait.h"

#include <QDate>

#include <vector>

namespace recre {

// Pictures for the home page's daily challenge and tournament cards.

void paintCalendar(QPainter& painter, const QRectF& rect, QDate day);
struct PlacedFace {
    Portrait face;
    /// From 1. Those who tie have the same, and those without a point have none.
    std::optional<int> place;
};

/// Paints a podium with the first three of `faces`, which are in the order of their places.
void paintPodiumCover(QPainter& painter, const QRectF& rect, const std::vector<PlacedFace>& faces);

} // namespace recre
