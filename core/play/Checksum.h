#pragma once

#include <QJsonObject>

namespace recre {

/// The SHA-1 of a JSON object's values, in hexadecimal, whatever their order and indentation. Stored files and tables
/// hold it, so it never changes: see docs/formats.md.
QString checksumOf(const QJsonObject& json);

} // namespace recre
