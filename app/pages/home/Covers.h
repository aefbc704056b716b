#pragma once

#include "app/kit/theme/Portrait.h"

#include <QDate>

#include <vector>

namespace recre {

// Pictures for the home page's daily challenge and tournament cards.

void paintCalendar(QPainter& painter, const QRectF& rect, QDate day);
/// Paints a podium with the first three of `faces`, which start with the winner.
void paintPodiumCover(QPainter& painter, const QRectF& rect, const std::vector<Portrait>& faces);

} // namespace recre
