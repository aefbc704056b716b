#pragma once

#include "app/kit/theme/Painting.h"

namespace recre {

enum class Expression : std::uint8_t { Waiting, Thinking, Delighted, Dismayed, Proud };

/// Paints an illustration as paintArt() does, with that expression on its face.
void paintCharacter(QPainter& painter, const QRectF& rect, const QString& art, Expression expression);

} // namespace recre
