#include "core/decks/LikeliestColumns.h"

#include "core/decks/Deck.h"
#include "core/decks/Headings.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <utility>
#include <vector>

namespace recre {
namespace {

/// Why a column may not hold cards, from the weakest reason to the strongest.
enum class Doubt : std::uint8_t { None, CategoryName, Numbering, Category, Patchy, Aside, Phonetics, TickBoxes };

bool isNumbering(const QStringList& words)
{
    int previous = 0;
    return std::ranges::all_of(words, [&previous](const QString& word) {
        bool isNumber = false;
        const int number = (word.endsWith('.') ? word.chopped(1) : word).toInt(&isNumber);
        return isNumber && number >= std::exchange(previous, number);
    });
}

bool areTickBoxes(const QStringList& words)
{
    static const QRegularExpression tick(
        R"((?i)\A(?:vrai|faux|true|false|oui|non|yes|no|x|ok|\[ ?x?\]|[✓✔✗✘☐☑☒✅❌])\z)");
    return words.filter(tick).size() == words.size();
}

bool arePhonetics(const QStringList& words)
{
    static const QRegularExpression phonetics(R"(\A/.+/\z|\A\[.+\]\z|[ˈˌːəɛɪʊʃʒɔɑɒʌɜʁɡ])");
    return words.filter(phonetics).size() * 2 > words.size();
}

/// The columns of the first lesson, if several are laid side by side with empty columns between them; otherwise all.
QList<int> firstLesson(const QList<int>& columns)
{
    QList<QList<int>> groups;
    for (const int column : columns) {
        if (groups.isEmpty() || groups.back().back() + 1 < column)
            groups.emplace_back();
        groups.back() << column;
    }
    groups.removeIf([](const QList<int>& group) { return group.size() < 2; });
    return groups.size() > 1 && groups[0].size() == groups[1].size() ? groups.front() : columns;
}

Doubt doubtOn(const QStringList& words, const QString& name, qsizetype rowCount)
{
    const auto usable =
        std::ranges::count_if(words, [](const QString& word) { return word.size() <= Deck::maxWordLength; });
    if (areTickBoxes(words))
        return Doubt::TickBoxes;
    if (arePhonetics(words))
        return Doubt::Phonetics;
    if (isAsideHeading(name))
        return Doubt::Aside;
    if (usable * 2 <= rowCount)
        return Doubt::Patchy;
    if (isHeading(name))
        return Doubt::None;
    if (QSet(words.begin(), words.end()).size() * 2 <= words.size())
        return Doubt::Category;
    return isNumbering(words) ? Doubt::Numbering : isCategoryHeading(name) ? Doubt::CategoryName : Doubt::None;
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

ColumnGuess likeliestColumns(const QMap<int, QStringList>& words, const QMap<int, QString>& names)
{
    const QList<int> columns = firstLesson(words.keys());
    // Tick boxes and formulas are often filled far below the list.
    qsizetype rowCount = 0;
    for (const int column : columns) {
        const QStringList cells = words[column];
        rowCount = std::max(rowCount, areTickBoxes(cells) ? 1 : cells.size() - cells.count(cells.back()) + 1);
    }
    std::vector<std::pair<Doubt, int>> ranked;
    for (const int column : columns) {
        // A few remarks beside a spelling list do not make it a list of pairs.
        if (words[column].size() * 5 >= rowCount)
            ranked.emplace_back(doubtOn(words[column], names.value(column), rowCount), column);
    }
    if (ranked.empty())
        return {};
    std::ranges::sort(ranked);
    const auto [left, right] = std::minmax(ranked[0].second, ranked[ranked.size() > 1 ? 1 : 0].second);
    return {{left, right}, columns.size() < words.size() || (ranked.size() > 2 && ranked[2].first == ranked[1].first)};
}

} // namespace recre
