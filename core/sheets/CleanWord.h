#pragma once

#include <QString>

namespace recre {

/// Removes stray spaces and invisible characters and composes accents, so that words that look alike are equal.
QString cleanWord(QString text);
/// Whether the text contains a control character, which no keyboard types.
bool isGarbled(QStringView text);
/// The start of the text, shortened for a message.
QString excerpt(const QString& text, qsizetype length = 40);

} // namespace recre
