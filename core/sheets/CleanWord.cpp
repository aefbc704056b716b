#include "core/sheets/CleanWord.h"

#include <algorithm>

#include <QRegularExpression>

namespace recre {

QString cleanWord(QString text)
{
    constexpr QStringView invisible = u"\u00AD\u200B\u200E\u200F\u2060\uFEFF";
    text.removeIf([invisible](QChar character) {
        return invisible.contains(character) || (character.category() == QChar::Other_Control && !character.isSpace());
    });
    // Composing a long run of accents takes quadratic time, and no card holds that much anyway.
    constexpr int longestComposed = 500;
    text = text.simplified();
    return text.size() > longestComposed ? text : text.normalized(QString::NormalizationForm_C);
}

QStringList plainWords(const QString& text)
{
    static const QRegularExpression marks(R"(\p{M})");
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    return text.normalized(QString::NormalizationForm_KD)
        .remove(marks)
        .toCaseFolded()
        .replace(u'œ', "oe")
        .replace(u'æ', "ae")
        .split(separators, Qt::SkipEmptyParts);
}

bool isGarbled(QStringView text)
{
    return std::ranges::any_of(text, [](QChar character) { return character < u' ' && !character.isSpace(); });
}

QString excerpt(const QString& text, qsizetype length)
{
    return text.size() <= length ? text : text.left(text[length].isLowSurrogate() ? length - 1 : length) + "…";
}

} // namespace recre
