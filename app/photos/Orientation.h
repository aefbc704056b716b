#pragma once

#include <QByteArrayView>
#include <QTransform>

namespace recre {

/// What sets a JPEG or a PNG upright, by the Exif block among its contents.
QTransform uprightFor(QByteArrayView contents);

} // namespace recre
