#pragma once

#include "app/kit/theme/Character.h"
#include "core/play/Outfit.h"

namespace recre {

/// A player's face, on a disc of their colour. Callable as a Drawing.
struct Portrait {
    /// The illustration's name, as paintArt() takes it.
    QString art;
    Hue hue = Hue::Gold;
    /// The portrait shows the hat and the sticker. Scenes read the rest.
    Outfit outfit;
    Expression expression = Expression::Waiting;

    friend bool operator==(const Portrait&, const Portrait&) = default;

    Portrait with(Expression other) const { return {art, hue, outfit, other}; }

    /// A key for paintCached(), which differs between any two portraits that look different.
    QString key() const;

    void operator()(QPainter& painter, const QRectF& rect) const;
};

} // namespace recre
