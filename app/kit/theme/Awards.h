#pragma once

#include "app/kit/theme/Painting.h"

namespace recre {

/// Gold, silver, bronze, then plain. Places count from 1.
QColor metalOf(int place);
/// What is written on it, in every theme.
QColor inkOnMetal();
void paintMedal(QPainter& painter, const QRectF& rect, int place);

/// The room that a crown needs as it drops on that face, which it has reached at an `arrival` of 1.
QRectF crownRoom(const QRectF& face);
void paintCrown(QPainter& painter, const QRectF& face, qreal arrival = 1);

/// `picture` is a Picture::id. One that is still to be earned is a shadow in an empty place.
void paintSticker(QPainter& painter, const QRectF& rect, const QString& picture, bool isEarned);

} // namespace recre
