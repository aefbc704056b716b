#include "core/decks/ListHeader.h"

#include "core/decks/Headings.h"
#include "core/decks/ListReading.h"
#include "core/sheets/CleanWord.h"

#include <QRegularExpression>

#include <algorithm>

namespace recre {
namespace {

using sheets::Sheet;
using SheetRows = std::span<const Sheet::Row>;

/// The most titles and notes that may stand above a header.
constexpr std::size_t maxTitles = 8;
/// The number of rows under a header that are looked at to recognise it.
constexpr std::size_t rowsCompared = 200;

/// Whether the first row is words above a column of numbers, which makes it a header.
bool isHeaderAboveNumbers(SheetRows rows)
{
    static const QRegularExpression letter(R"(\p{L})");
    static const QRegularExpression notANumber(R"([^-\d,. ])");
    constexpr int enoughNumbers = 3;
    const QMap<int, QStringList> below = wordsByColumn(rows.subspan(1));
    return std::ranges::all_of(rows.front().cells, [](const QString& cell) { return cell.contains(letter); }) &&
           std::ranges::any_of(rows.front().cells.keys(), [&](int column) {
               return below[column].size() >= enoughNumbers && below[column].filter(notANumber).isEmpty();
           });
}

/// Whether a cell of the first row recurs in its column, as « nature » does in a column of themes.
bool recursBelow(SheetRows rows)
{
    const QMap<int, QString>& first = rows.front().cells;
    return std::ranges::any_of(rows, [&first](const Sheet::Row& row) {
        return row.cells != first &&
               std::ranges::any_of(first.keys(), [&](int column) { return row.cells[column] == first[column]; });
    });
}

bool isApart(const Sheet::Row& row, const Sheet::Row& next)
{
    return next.line > row.line + 1;
}

bool isCapitalised(const Sheet::Row& row)
{
    return std::ranges::none_of(row.cells, [](const QString& cell) { return cell.front().isLower(); }) &&
           std::ranges::any_of(row.cells, [](const QString& cell) { return cell.front().isUpper(); });
}

/// Whether the first row has capitals where the rows below have none, in at least two columns.
bool standsOut(SheetRows rows)
{
    const QMap<int, QStringList> below = wordsByColumn(rows.subspan(1));
    const auto differs = [&](int column) {
        const QStringList words = below[column];
        const auto lower = std::ranges::count_if(words, [](const QString& word) { return word.front().isLower(); });
        return rows.front().cells[column].front().isUpper() && lower > 0 && lower * 5 >= words.size() * 4;
    };
    return isCapitalised(rows.front()) && std::ranges::count_if(rows.front().cells.keys(), differs) >= 2;
}

/// Whether the first row is made of the usual names of columns.
bool isNamed(SheetRows rows)
{
    const QMap<int, QString>& cells = rows.front().cells;
    const auto headings = std::ranges::count_if(cells, isHeading);
    const auto names = std::ranges::count_if(
        cells, [](const QString& cell) { return isHeading(cell) || isAsideHeading(cell) || isCategoryHeading(cell); });
    if (cells.size() <= 2)
        return headings > 0 && names == cells.size();
    return headings >= 2 || ((names >= 2 || names > headings) && !recursBelow(rows));
}

bool startsWithHeader(SheetRows rows, const Sheet& sheet)
{
    constexpr std::size_t enoughRows = 4;
    const Sheet::Row& first = rows.front();
    if (first.cells.size() == 1)
        return isNamed(rows);
    const bool hasLabel = std::ranges::any_of(first.cells, isHeading);
    const bool isMarked = sheet.headerLine == first.line && (hasLabel || isCapitalised(first));
    const bool isAlone = std::ranges::none_of(rows.subspan(1), isCapitalised);
    return isMarked || isNamed(rows) || isHeaderAboveNumbers(rows) ||
           (standsOut(rows) && (hasLabel || (isAlone && rows.size() >= enoughRows)));
}

SheetRows rowsFrom(SheetRows rows, std::size_t index)
{
    return rows.subspan(index, std::min(rowsCompared, rows.size() - index));
}

/// Whether a row speaks of the class or of the lesson, as « Classe », « CE2 » does.
bool isAboutLesson(const Sheet::Row& row)
{
    static const QRegularExpression words(
        R"(\b(?:classe?|niveau|periode|semaine|lecon|sequence|trimestre|annee|ecole|prenom|date|unit|lesson|week|cp|ce[12]|cm[12]|[3-6]e(?:me)?)\b)");
    return plainWords(row.cells.values().join(' ')).join(' ').contains(words);
}

/// The index of a header under notes of several cells, such as a class and a date.
std::optional<std::size_t> headerUnderNotes(SheetRows rows, const Sheet& sheet)
{
    constexpr std::size_t mostWideNotes = 4;
    qsizetype widestNote = 0;
    for (std::size_t index = 1, wideNotes = 0; index <= maxTitles && index + 1 < rows.size(); ++index) {
        const Sheet::Row& note = rows[index - 1];
        const Sheet::Row& row = rows[index];
        widestNote = std::max(widestNote, note.cells.size());
        if (note.cells.size() > 1 && (++wideNotes > mostWideNotes || note.cells.first().front().isLower()))
            break;
        const SheetRows rest = rowsFrom(rows, index);
        const bool isSetOff = widestNote < row.cells.size() || isApart(note, row) ||
                              (isAboutLesson(note) && !isNamed(rowsFrom(rows, index - 1)));
        const bool isRepeat = std::ranges::count(rows.first(index), row.cells, &Sheet::Row::cells) > 0;
        if (widestNote > 1 && row.cells.size() > 1 && !isRepeat &&
            (isSetOff ? startsWithHeader(rest, sheet) : isNamed(rest) && standsOut(rest)))
            return index;
    }
    return std::nullopt;
}

/// Whether the first row may be a header, or a title that contains the separator.
bool isDoubtful(SheetRows rows, const Sheet& sheet)
{
    const Sheet::Row& first = rows.front();
    const bool standsApart = rows.size() > 2 && isApart(first, rows[1]) && !isApart(rows[1], rows[2]);
    const bool isAboveHeader = rows.size() > 1 && std::ranges::count_if(rows[1].cells, isHeading) >= 2;
    return first.cells.size() > 1 && (std::ranges::any_of(first.cells, isHeading) || standsApart || isAboveHeader ||
                                      sheet.headerLine == first.line || (rows.size() > 2 && standsOut(rows)));
}

/// The number of title rows: single cells above the first wider row or, in a one-column list, comments or a phrase
/// followed by a blank line.
std::ptrdiff_t titleCount(SheetRows rows)
{
    const auto isWide = [](const Sheet::Row& row) { return row.cells.size() > 1; };
    if (const auto wide = std::ranges::find_if(rows, isWide); wide != rows.end())
        return std::cmp_less_equal(wide - rows.begin(), maxTitles) ? wide - rows.begin() : 0;
    const auto isComment = [](const Sheet::Row& row) { return row.cells.first().startsWith("# "); };
    if (const auto word = std::ranges::find_if_not(rows, isComment); word != rows.begin() && word != rows.end())
        return word - rows.begin();
    const auto gap = std::ranges::adjacent_find(rows, isApart);
    const auto count = gap - rows.begin() + 1;
    const bool isTitle = count <= 2 && std::ssize(rows) > 2 * count && rows.front().cells.first().contains(' ') &&
                         std::adjacent_find(gap + 1, rows.end(), isApart) == rows.end();
    return isTitle ? count : 0;
}

void noteOn(Sheet& sheet, const QString& note, const Sheet::Row& row)
{
    sheet.notes << note.arg(QString::number(row.line), quoted(row.cells.values()));
}

} // namespace

HeaderFound takeHeader(Sheet& sheet, std::optional<bool> chosen)
{
    if (!chosen.value_or(!sheet.columnNames) || sheet.rows.empty())
        return HeaderFound::No;
    const std::optional<std::size_t> underNotes = headerUnderNotes(sheet.rows, sheet);
    const std::size_t titles = underNotes.value_or(titleCount(sheet.rows));
    const SheetRows rest = rowsFrom(sheet.rows, titles);
    const bool hasHeader = chosen || underNotes || startsWithHeader(rest, sheet);
    if (!hasHeader && isDoubtful(rest, sheet)) {
        noteOn(sheet, ListReading::tr("La ligne %1 (%2) est gardée comme paire, mais c’est peut-être un en-tête."),
               rest.front());
        return HeaderFound::Unsure;
    }
    // A single cell above pairs may be an incomplete pair: keep it, so that it is flagged.
    if (!hasHeader && rest.front().cells.size() > 1)
        return HeaderFound::No;
    for (const Sheet::Row& row : std::span(sheet.rows).first(titles))
        noteOn(sheet, ListReading::tr("La ligne %1 (%2) est prise pour un titre : elle est ignorée."), row);
    if (hasHeader)
        sheet.columnNames = rest.front().cells;
    sheet.rows.erase(sheet.rows.begin(), sheet.rows.begin() + static_cast<std::ptrdiff_t>(titles));
    // Long lists repeat their header.
    std::erase_if(sheet.rows, [&](const Sheet::Row& row) {
        if (!hasHeader || row.cells != sheet.columnNames)
            return false;
        noteOn(sheet, ListReading::tr("La ligne %1 (%2) est prise pour un en-tête : elle est ignorée."), row);
        return true;
    });
    return hasHeader || titles > 0 ? HeaderFound::Yes : HeaderFound::No;
}

QString quoted(const QStringList& cells)
{
    QStringList words;
    for (const QString& cell : cells) {
        if (!cell.isEmpty())
            words << ListReading::tr("« %1 »").arg(excerpt(cleanWord(cell)));
    }
    words.removeDuplicates();
    return words.join(", ");
}

} // namespace recre
