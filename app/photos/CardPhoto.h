#pragma once

#include "core/play/Cancellation.h"

#include <QByteArray>
#include <QCoreApplication>

namespace recre {

/// Converts a photo file into the small JPEG shown on a card. Used by PhotoImport.
class CardPhoto {
    Q_DECLARE_TR_FUNCTIONS(CardPhoto)

public:
    static constexpr int maxShortSide = 512;
    static constexpr int maxLongSide = 2048;
    /// Size limits. A JPEG is reduced as it is decoded, unless progressive; a PNG or a WebP may be held whole.
    static constexpr int maxJpegMegapixels = 120;
    static constexpr int maxWholeMegapixels = 30;

    /// Returns an upright, opaque, uncropped JPEG, with no date or place. Throws a UserError, also when cancelled.
    static QByteArray make(const QString& path, const Cancellation& cancellation);
};

} // namespace recre
