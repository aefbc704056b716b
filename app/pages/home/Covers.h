#pragma once

#include "app/games/frontend/Frontend.h"

#include <QDate>

#include <vector>

namespace recre {

// Pictures for the home page's daily challenge and tournament cards.

/// Paints a calendar's sheet for that day, with `picture` in place of the number if there is one.
void paintCalendarSheet(QPainter& painter, const QRectF& rect, QDate day, const Drawing& picture = {});
/// Paints the day's sheet beside the cover and the title of its game.
void paintChallengeCover(QPainter& painter, const QRectF& rect, QDate day, const Frontend& frontend);

struct PlacedFace {
    Portrait face;
    /// From 1. Those who tie have the same, and those without a point have none.
    std::optional<int> place;
};

/// Paints a podium with the first three of `faces`, which are in the order of their places.
void paintPodiumCover(QPainter& painter, const QRectF& rect, const std::vector<PlacedFace>& faces);

} // namespace recre
