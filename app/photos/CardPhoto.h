#pragma once

#include "core/play/Cancellation.h"

#include <QByteArray>
#include <QCoreApplication>

namespace recre {

/// Turns a photo into the face of a card.
class CardPhoto {
    Q_DECLARE_TR_FUNCTIONS(CardPhoto)

public:
    static constexpr int maxShortSide = 512;
    static constexpr int maxLongSide = 2048;
    /// A JPEG is reduced as it is decoded, unless it is progressive; a PNG or a WebP may have to be held whole.
    static constexpr int maxJpegMegapixels = 120;
    static constexpr int maxWholeMegapixels = 30;

    /// An upright, opaque, uncropped JPEG, without the original's date or place. Throws a UserError, also when
    /// cancelled.
    static QByteArray make(const QString& path, const Cancellation& cancellation);
};

} // namespace recre
