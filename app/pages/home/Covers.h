#pragma once

#include "app/kit/theme/Portrait.h"

#include <QDate>

#include <vector>

namespace recre {

// For the cards that are not games.

void paintCalendar(QPainter& painter, const QRectF& rect, QDate day);
/// The first three faces, the winner's first.
void paintSteps(QPainter& painter, const QRectF& rect, const std::vector<Portrait>& faces);

} // namespace recre
