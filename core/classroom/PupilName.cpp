#include "core/classroom/PupilName.h"

#include <QRegularExpression>

namespace recre {
namespace {

/// Whether a word in lower case belongs to the family name that follows it.
bool isParticle(const QString& word)
{
    static const QStringList particles{"de",  "du",  "des", "la",  "le", "da", "di", "dos",
                                       "van", "von", "der", "den", "el", "al", "ben"};
    return particles.contains(word);
}

} // namespace

bool isInCapitals(const QString& word)
{
    static const QRegularExpression ending(R"((\p{Lu}['’-]?\p{Lu}|\A\p{Lu})\P{L}*\z)");
    return word.contains(ending);
}

QString PupilName::key() const
{
    QStringList words = plainWords(full());
    words.sort();
    return words.join(' ');
}

std::optional<std::pair<PupilName, PupilName::Order>> PupilName::splitIfClear(const QString& text)
{
    if (const QStringList parts = text.split(',', Qt::SkipEmptyParts); parts.size() >= 2) {
        // After a whole name, a comma brings further first names.
        auto whole = splitIfClear(parts[0].trimmed());
        return whole ? whole : std::pair(PupilName{parts[1].trimmed(), parts[0].trimmed()}, Order::FamilyFirst);
    }
    const QStringList words = text.split(' ');
    const auto isFamily = [](const QString& word) {
        return isInCapitals(word) || isParticle(word) || word.count('-') == word.size();
    };
    if (std::ranges::none_of(words, isInCapitals))
        return std::nullopt;
    const bool isFamilyFirst = isFamily(words.front());
    const auto boundary =
        std::ranges::find_if(words, [&](const QString& word) { return isFamily(word) != isFamilyFirst; });
    if (boundary == words.end())
        return std::nullopt;
    const QString first = QStringList(words.begin(), boundary).join(' ');
    const QString last = QStringList(boundary, words.end()).join(' ');
    return isFamilyFirst ? std::pair(PupilName{last, first}, Order::FamilyFirst)
                         : std::pair(PupilName{first, last}, Order::GivenFirst);
}

PupilName PupilName::split(const QString& text, Order order)
{
    if (!text.contains(' '))
        return {text};
    return order == Order::GivenFirst ? PupilName{text.section(' ', 0, 0), text.section(' ', 1)}
                                      : PupilName{text.section(' ', -1), text.section(' ', 0, -2)};
}

} // namespace recre
