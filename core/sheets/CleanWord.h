#pragma once

#include <QStringList>

namespace recre {

/// Removes stray spaces and invisible characters and composes accents, so that words that look alike are equal.
QString cleanWord(QString text);
/// The words of a text, in lower case and without accents.
QStringList plainWords(const QString& text);
/// Whether the text contains a control character, which no keyboard types.
bool isGarbled(QStringView text);
/// The start of the text, shortened for a message.
QString excerpt(const QString& text, qsizetype length = 40);

} // namespace recre
