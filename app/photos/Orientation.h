#pragma once

#include <QByteArrayView>
#include <QTransform>

namespace recre {

/// The transform that sets a JPEG or a PNG upright, according to the Exif block in `contents`.
QTransform uprightFor(QByteArrayView contents);

} // namespace recre
