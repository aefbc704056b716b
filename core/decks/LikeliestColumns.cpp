#include "core/decks/LikeliestColumns.h"

#include "core/decks/Deck.h"
#include "core/decks/Headings.h"

#include <QSet>

#include <algorithm>
#include <utility>
#include <vector>

namespace recre {
namespace {

/// Why a column may not hold cards, from the weakest reason to the strongest.
enum class Doubt : std::uint8_t { None, Numbering, Category, Patchy, Aside };

bool isNumbering(const QStringList& words)
{
    int previous = 0;
    return std::ranges::all_of(words, [&previous](const QString& word) {
        bool isNumber = false;
        const int number = (word.endsWith('.') ? word.chopped(1) : word).toInt(&isNumber);
        return isNumber && number >= std::exchange(previous, number);
    });
}

Doubt doubtOn(const QStringList& words, const QString& name, qsizetype rowCount)
{
    const auto usable =
        std::ranges::count_if(words, [](const QString& word) { return word.size() <= Deck::maxWordLength; });
    if (isAsideHeading(name))
        return Doubt::Aside;
    if (usable * 2 <= rowCount)
        return Doubt::Patchy;
    if (isHeading(name))
        return Doubt::None;
    if (QSet(words.begin(), words.end()).size() * 2 <= words.size())
        return Doubt::Category;
    return isNumbering(words) ? Doubt::Numbering : Doubt::None;
}

} // namespace

QMap<int, QStringList> wordsByColumn(std::span<const sheets::Sheet::Row> rows)
{
    QMap<int, QStringList> words;
    for (const sheets::Sheet::Row& row : rows) {
        for (const auto& [column, text] : row.cells.asKeyValueRange())
            words[column] << text;
    }
    return words;
}

CardColumns likeliestColumns(const QMap<int, QStringList>& words, const QMap<int, QString>& names)
{
    qsizetype rowCount = 0;
    for (const QStringList& column : words)
        rowCount = std::max(rowCount, column.size());
    std::vector<std::pair<Doubt, int>> ranked;
    for (const auto& [column, cells] : words.asKeyValueRange()) {
        // A few remarks beside a spelling list do not make it a list of pairs.
        if (cells.size() * 5 >= rowCount)
            ranked.emplace_back(doubtOn(cells, names.value(column), rowCount), column);
    }
    if (ranked.empty())
        return {};
    std::ranges::sort(ranked);
    const auto [left, right] = std::minmax(ranked[0].second, ranked[ranked.size() > 1 ? 1 : 0].second);
    return {left, right};
}

} // namespace recre
