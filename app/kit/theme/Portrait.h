#pragma once

#include "app/kit/theme/Painting.h"

namespace recre {

/// A player's face, on a disc of their colour. Callable as a Drawing.
struct Portrait {
    /// The illustration's name, as paintArt() takes it.
    QString art;
    Hue hue = Hue::Gold;

    friend bool operator==(const Portrait&, const Portrait&) = default;

    void operator()(QPainter& painter, const QRectF& rect) const;
};

} // namespace recre
