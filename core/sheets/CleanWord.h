#pragma once

#include <QString>

namespace recre {

/// Without stray spaces or invisible characters, and with accents composed, so that what looks the same is equal.
QString cleanWord(QString text);
/// Whether it holds a control character, which no keyboard types.
bool isGarbled(QStringView text);
/// Its start, for a message.
QString excerpt(const QString& text, qsizetype length = 40);

} // namespace recre
