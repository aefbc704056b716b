#include "core/decks/ListReading.h"

#include "core/decks/DeckLibrary.h"
#include "core/decks/Headings.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sheets/CleanWord.h"
#include "core/sheets/SheetReader.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace recre {
namespace {

using sheets::Sheet;
using SheetRows = std::span<const Sheet::Row>;

Sheet sheetOf(const QByteArray& bytes, const sheets::TextForm& form)
{
    if (!Files::decodeText(bytes.left(512)).trimmed().startsWith('{') ||
        !QJsonDocument::fromJson(Files::decodeText(bytes).toUtf8()).isObject())
        return sheets::readSheet(bytes, form);
    Sheet sheet;
    sheet.columnNames.emplace();
    for (int line = 0; const auto& [left, right] : DeckLibrary::parse(bytes).pairs) {
        sheet.put(++line, 0, left);
        sheet.put(line, 1, right);
    }
    return sheet;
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

/// Whether a row is a rule of a plain-text table (`---`) or a Markdown code fence.
bool isRuler(const Sheet::Row& row)
{
    static const QRegularExpression dashes(R"(^(?::?[-=]{3,}:?|```\w*)$)");
    return std::ranges::all_of(row.cells, [](const QString& cell) { return cell.contains(dashes); });
}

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

/// Whether the first row is a header. False in doubt: an extra pair shows in the preview, a lost one does not.
bool startsWithHeader(SheetRows rows, QStringList& notes)
{
    const Sheet::Row& first = rows.front();
    const auto headings = std::ranges::count_if(first.cells, isHeading);
    const auto names = headings + std::ranges::count_if(first.cells, isAsideHeading);
    if (first.cells.size() == 1)
        return headings == 1;
    const bool isNamed = first.cells.size() == 2
                             ? headings > 0 && names >= 2
                             : headings >= 2 || ((names >= 2 || names > headings) && !recursBelow(rows));
    if (isNamed || isHeaderAboveNumbers(rows))
        return true;
    const auto doubt = [&notes](const Sheet::Row& row) {
        notes << ListReading::tr("La ligne %1 (%2) est gardée comme paire, mais c’est peut-être un en-tête.")
                     .arg(row.line)
                     .arg(quoted(row.cells.values()));
    };
    // A title that contains the separator looks like a pair, but is above a blank line or the real header.
    const bool isAboveHeader = rows.size() > 1 && std::ranges::count_if(rows[1].cells, isHeading) >= 2;
    const bool standsApart = rows.size() > 2 && isApart(first, rows[1]) && !isApart(rows[1], rows[2]);
    if (headings > 0 || isAboveHeader || standsApart)
        doubt(first);
    if (isAboveHeader)
        doubt(rows[1]);
    return false;
}

/// The number of title rows: single cells above the first wider row or, in a one-column list, comments or a phrase
/// followed by a blank line.
std::ptrdiff_t titleCount(SheetRows rows)
{
    constexpr std::ptrdiff_t maxTitles = 5;
    const auto isWide = [](const Sheet::Row& row) { return row.cells.size() > 1; };
    if (const auto wide = std::ranges::find_if(rows, isWide); wide != rows.end())
        return wide - rows.begin() <= maxTitles ? wide - rows.begin() : 0;
    const auto isComment = [](const Sheet::Row& row) { return row.cells.first().startsWith("# "); };
    if (const auto word = std::ranges::find_if_not(rows, isComment); word != rows.begin() && word != rows.end())
        return word - rows.begin();
    const auto gap = std::ranges::adjacent_find(rows, isApart);
    const auto count = gap - rows.begin() + 1;
    const bool isTitle = count <= 2 && std::ssize(rows) > 2 * count && rows.front().cells.first().contains(' ') &&
                         std::adjacent_find(gap + 1, rows.end(), isApart) == rows.end();
    return isTitle ? count : 0;
}

/// Takes the header out of the sheet's rows, with the titles above it, and names the columns by it.
bool takeHeader(Sheet& sheet, std::optional<bool> chosen)
{
    if (!chosen.value_or(!sheet.columnNames) || sheet.rows.empty())
        return false;
    const std::ptrdiff_t titles = titleCount(sheet.rows);
    const auto first = sheet.rows.begin() + titles;
    const bool hasHeader = chosen || startsWithHeader({first, sheet.rows.end()}, sheet.notes);
    // A single cell above pairs may be an incomplete pair: keep it, so that it is flagged.
    if (!hasHeader && first->cells.size() > 1)
        return false;
    for (const Sheet::Row& row : std::span(sheet.rows).first(titles)) {
        sheet.notes << ListReading::tr("La ligne %1 (%2) est prise pour un titre : elle est ignorée.")
                           .arg(row.line)
                           .arg(quoted(row.cells.values()));
    }
    if (hasHeader)
        sheet.columnNames = first->cells;
    sheet.rows.erase(sheet.rows.begin(), first);
    // Long lists repeat their header.
    std::erase_if(sheet.rows, [&](const Sheet::Row& row) {
        if (!hasHeader || row.cells != sheet.columnNames)
            return false;
        sheet.notes << ListReading::tr("La ligne %1 (%2) est prise pour un en-tête : elle est ignorée.")
                           .arg(row.line)
                           .arg(quoted(row.cells.values()));
        return true;
    });
    return hasHeader || titles > 0;
}

QStringList columnNotes(const ListReading& reading, bool isGuessed)
{
    const auto [left, right] = reading.columns;
    QStringList notes;
    if (isGuessed && left == right)
        notes << ListReading::tr("La liste n’a qu’une colonne : chaque mot va avec lui-même.");
    else if (isGuessed && reading.columnLabels.size() > 2)
        notes << ListReading::tr("Les paires sont prises dans les colonnes %1 et %2.").arg(left + 1).arg(right + 1);
    for (const auto& [column, label] : reading.columnLabels.asKeyValueRange()) {
        if (column != left && column != right)
            notes << Sheet::tr("La colonne %1 (« %2 ») est ignorée.").arg(column + 1).arg(label);
    }
    return notes;
}

} // namespace

ListReading ListReading::read(const QByteArray& bytes, const ListChoices& choices)
{
    Sheet sheet = sheetOf(bytes, choices.form);
    std::erase_if(sheet.rows, isRuler);
    ListReading reading{.form = sheet.form, .hasHeader = takeHeader(sheet, choices.hasHeader), .notes = sheet.notes};
    const QMap<int, QString> names = sheet.columnNames.value_or(QMap<int, QString>());
    const QMap<int, QStringList> words = wordsByColumn(sheet.rows);
    if (words.isEmpty())
        return reading;
    for (const auto& [column, cells] : words.asKeyValueRange())
        reading.columnLabels[column] = excerpt(cleanWord(names[column].isEmpty() ? cells.front() : names[column]));

    reading.columns = choices.columns.value_or(likeliestColumns(words, names));
    for (const int column : {reading.columns.left, reading.columns.right}) {
        if (!words.contains(column))
            throw UserError(tr("la colonne %1 est vide").arg(column + 1));
    }
    reading.notes << columnNotes(reading, !choices.columns);
    for (const auto& [line, cells] : sheet.rows) {
        if (const WordPair pair{cells[reading.columns.left], cells[reading.columns.right]}; pair != WordPair{}) {
            reading.rows.push_back(pair);
            reading.lines.push_back(line);
        } else {
            reading.notes << tr("La ligne %1 (%2) est ignorée : %3.")
                                 .arg(line)
                                 .arg(quoted(cells.values()), tr("elle n’a rien dans ces colonnes"));
        }
    }
    return reading;
}

QStringList ListReading::notesOn(const PairList& checked) const
{
    QStringList sentences;
    for (const Flaw& flaw : checked.flaws) {
        sentences << tr("La ligne %1 (%2) est ignorée : %3.")
                         .arg(lines[flaw.row])
                         .arg(quoted({rows[flaw.row].left, rows[flaw.row].right}), flaw.cause);
    }
    if (const QString note = checked.lookalikeNote(); !note.isEmpty())
        sentences << note;
    return sentences;
}

} // namespace recre
