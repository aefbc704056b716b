#pragma once

#include "app/kit/theme/Painting.h"

namespace recre {

/// The colour of a place, from 1: gold, silver, bronze, then a plain colour.
QColor metalOf(int place);
/// The colour of text on a metalOf() colour, in every theme.
QColor inkOnMetal();
void paintMedal(QPainter& painter, const QRectF& rect, int place);

/// The area that a crown covers while it drops onto `face`. In paintCrown(), it has landed when `arrival` is 1.
QRectF crownRoom(const QRectF& face);
void paintCrown(QPainter& painter, const QRectF& face, qreal arrival = 1);

/// `picture` is a Picture::id. A sticker not yet earned is painted as a silhouette in a dashed frame.
void paintSticker(QPainter& painter, const QRectF& rect, const QString& picture, bool isEarned);

} // namespace recre
