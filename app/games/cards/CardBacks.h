#pragma once

#include "app/kit/theme/Painting.h"
#include "core/play/Outfit.h"

namespace recre {

void paintCardBack(QPainter& painter, const QRectF& cell, CardBack back = CardBack::Plain);
/// Paints the plain back's emblem without the card under it, for printing.
void paintBackEmblem(QPainter& painter, const QRectF& card, const QColor& ink, qreal lineWidth);
/// Paints two cards with that back, one on the other, for the treasures page.
void paintBackSample(QPainter& painter, const QRectF& rect, CardBack back);

} // namespace recre
