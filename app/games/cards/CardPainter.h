#pragma once

#include "app/kit/theme/Painting.h"
#include "core/decks/Deck.h"
#include "core/decks/DeckLibrary.h"

namespace recre {

/// The rectangle of a card inside its cell.
QRectF cardIn(const QRectF& cell);
qreal cardRadius(const QRectF& card);

/// Paints a card with nothing on it.
void paintBlankCard(QPainter& painter, const QRectF& card);
/// Paints a card face up. `photoFile` is for a photo face; if unreadable, the caption or a built-in picture is used.
void paintCardFace(QPainter& painter, const QRectF& cell, const Face& face, const QString& photoFile = {});
/// Paints the face of a card just won, `progress` of the way through its cheer. An illustration jumps on its card; any
/// other card jumps whole.
void paintWonFace(QPainter& painter, const QRectF& cell, const Face& face, const QString& photoFile, qreal progress);
/// Paints the face's content without the card under it, for printing.
void paintCardContent(QPainter& painter, const QRectF& card, const Face& face, const QString& photoFile);

/// One card of a deck, to stand for it in a list.
Drawing samplePicture(const Deck& deck, const DeckLibrary& library);

} // namespace recre
