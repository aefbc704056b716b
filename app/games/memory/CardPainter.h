#pragma once

#include "app/kit/theme/Painting.h"
#include "core/decks/Deck.h"

namespace recre::memory {

/// The card inside its cell, and how round its corners are.
QRectF cardIn(const QRectF& cell);
qreal cardRadius(const QRectF& card);

void paintCardBack(QPainter& painter, const QRectF& cell);
/// `photoFile` is for a face that is a photo. If it cannot be read, its word or a built-in picture stands in.
void paintCardFace(QPainter& painter, const QRectF& cell, const Face& face, const QString& photoFile = {});

/// The same two with no card under them, for paper.
void paintBackEmblem(QPainter& painter, const QRectF& card, const QColor& ink, qreal lineWidth);
void paintCardContent(QPainter& painter, const QRectF& card, const Face& face, const QString& photoFile);

} // namespace recre::memory
