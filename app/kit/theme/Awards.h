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

/// Paints the rosette that stands for a record.
void paintRosette(QPainter& painter, const QRectF& rect);
/// Paints rays around `centre`, within `exposed` only: Qt would antialias their whole length for every frame.
void paintRays(QPainter& painter, QPointF centre, qreal reach, const QRectF& exposed, const QColor& colour);
/// Paints a bar that is filled with the colour of stars, from 0 to 1.
void paintProgressBar(QPainter& painter, const QRectF& rect, qreal progress);
/// Paints a picture, and a figure beside it.
void paintCount(QPainter& painter, const QRectF& rect, const Drawing& picture, const QString& figure);
void paintGoldStar(QPainter& painter, const QRectF& rect);
void paintChest(QPainter& painter, const QRectF& rect);

/// `picture` is a Picture::id.
void paintSticker(QPainter& painter, const QRectF& rect, const QString& picture);

} // namespace recre
