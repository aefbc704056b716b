#include "core/decks/ListReading.h"

#include "core/decks/DeckLibrary.h"
#include "core/decks/ListHeader.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sheets/CleanWord.h"
#include "core/sheets/SheetBuilder.h"
#include "core/sheets/SheetReader.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace recre {
namespace {

using sheets::Sheet;
using sheets::Workbook;

Workbook bookOf(const QByteArray& bytes, const sheets::TextForm& form)
{
    if (!Files::decodeText(bytes.left(512)).trimmed().startsWith('{') ||
        !QJsonDocument::fromJson(Files::decodeText(bytes).toUtf8()).isObject())
        return sheets::readWorkbook(bytes, form);
    sheets::SheetBuilder builder;
    for (int line = 0; const auto& [left, right] : DeckLibrary::parse(bytes).pairs) {
        builder.put(++line, 0, left);
        builder.put(line, 1, right);
    }
    Sheet sheet = builder.finish();
    sheet.columnNames.emplace();
    Workbook book;
    book.add(sheet);
    return book;
}

/// Whether a row is a rule of a plain-text table (`---`) or a Markdown code fence.
bool isRuler(const Sheet::Row& row)
{
    static const QRegularExpression dashes(R"(^(?::?[-=]{3,}:?|```\w*)$)");
    return std::ranges::all_of(row.cells, [](const QString& cell) { return cell.contains(dashes); });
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

/// Whether each row of a single column is two words, which a space may separate.
bool hasTwoWordsARow(const QStringList& words)
{
    static const QRegularExpression article(R"((?i)\A(?:le|la|les|un|une|des|du|se|a|an|the|to|der|die|das|el|il) )");
    return std::ranges::all_of(words,
                               [](const QString& word) { return word.count(' ') == 1 && !word.contains(article); });
}

void takeRows(ListReading& reading, const Sheet& sheet)
{
    std::vector<const Sheet::Row*> skipped;
    for (const Sheet::Row& row : sheet.rows) {
        if (const WordPair pair{row.cells[reading.columns.left], row.cells[reading.columns.right]};
            pair != WordPair{}) {
            reading.rows.push_back(pair);
            reading.lines.push_back(row.line);
        } else {
            skipped.push_back(&row);
        }
    }
    if (!skipped.empty())
        reading.notes << ListReading::tr(
                             "%n lignes n’ont rien dans ces colonnes, et sont ignorées, dont la ligne %1 (%2).",
                             nullptr, static_cast<int>(skipped.size()))
                             .arg(QString::number(skipped.front()->line), quoted(skipped.front()->cells.values()));
}

ListReading readSheet(const Workbook& book, int index, const ListChoices& choices)
{
    Sheet sheet = book.sheet(index);
    std::erase_if(sheet.rows, isRuler);
    const HeaderFound header = takeHeader(sheet, choices.hasHeader);
    ListReading reading{.form = sheet.form,
                        .hasHeader = header == HeaderFound::Yes,
                        .sheet = index,
                        .sheetNames = book.names(),
                        .notes = sheet.notes};
    const QMap<int, QString> names = sheet.columnNames.value_or(QMap<int, QString>());
    const QMap<int, QStringList> words = wordsByColumn(sheet.rows);
    if (words.isEmpty())
        return reading;
    for (const auto& [column, cells] : words.asKeyValueRange())
        reading.columnLabels[column] = excerpt(cleanWord(names[column].isEmpty() ? cells.front() : names[column]));

    const ColumnGuess guess = choices.columns ? ColumnGuess{*choices.columns} : likeliestColumns(words, names);
    reading.columns = guess.columns;
    for (const int column : {reading.columns.left, reading.columns.right}) {
        if (!words.contains(column))
            throw UserError(ListReading::tr("la colonne %1 est vide").arg(column + 1));
    }
    if (header == HeaderFound::Unsure)
        reading.question = ListQuestion::Header;
    else if (guess.isUnsure)
        reading.question = ListQuestion::Columns;
    else if (sheet.form.separator && !choices.form.separator && words.size() == 1 && hasTwoWordsARow(words.first()))
        reading.question = ListQuestion::Space;
    reading.notes << columnNotes(reading, !choices.columns);
    takeRows(reading, sheet);
    return reading;
}

/// Whether a reading is a list, and not a title page, a form or a few sentences of advice.
bool holdsList(const ListReading& reading)
{
    static const QRegularExpression sentence(R"((?:\S+ ){3}|[.!?:]\z)");
    constexpr int fewestWords = 3;
    const std::vector<WordPair> pairs = PairList::check(reading.rows).pairs;
    if (std::ssize(pairs) < Deck::minPairs || pairs.size() * 3 < reading.rows.size())
        return false;
    if (reading.columns.left != reading.columns.right)
        return std::ranges::count_if(pairs, [](const WordPair& pair) { return pair.left.endsWith(':'); }) * 2 <
               std::ssize(pairs);
    const auto sentences =
        std::ranges::count_if(pairs, [](const WordPair& pair) { return pair.left.contains(sentence); });
    return std::ssize(pairs) >= fewestWords && sentences * 3 < std::ssize(pairs);
}

std::vector<ListReading> listsIn(const Workbook& book)
{
    std::vector<ListReading> lists;
    for (int index = 0; index < std::ssize(book.sheets()); ++index) {
        if (book.sheets()[index].rows.empty())
            continue;
        if (ListReading reading = readSheet(book, index, {}); holdsList(reading))
            lists.push_back(std::move(reading));
    }
    return lists;
}

/// The sheet to show when none holds a list: one that is refused, so that the reason is told, or else the longest.
int fallbackSheet(const Workbook& book)
{
    const auto rank = [](const Sheet& sheet) { return std::pair(!sheet.refusal.isEmpty(), sheet.rows.size()); };
    return static_cast<int>(std::ranges::max_element(book.sheets(), {}, rank) - book.sheets().begin());
}

} // namespace

ListReading ListReading::read(const QByteArray& bytes, const ListChoices& choices)
{
    const Workbook book = bookOf(bytes, choices.form);
    if (book.sheets().size() <= 1)
        return readSheet(book, choices.sheet.value_or(0), choices);

    const std::vector<ListReading> lists = listsIn(book);
    ListReading reading =
        readSheet(book, choices.sheet.value_or(lists.empty() ? fallbackSheet(book) : lists.front().sheet), choices);
    reading.listCount = static_cast<int>(lists.size());
    QStringList others;
    for (int index = 0; const Sheet& sheet : book.sheets()) {
        if (index++ != reading.sheet && (!sheet.rows.empty() || !sheet.refusal.isEmpty()))
            others << sheet.name;
    }
    if (!choices.sheet && !others.isEmpty())
        reading.notes.prepend(tr("La liste est prise dans %1. Le fichier contient aussi : %2.")
                                  .arg(quoted({reading.sheetNames[reading.sheet]}), quoted(others)));
    return reading;
}

std::vector<ListReading> ListReading::readEach(const QByteArray& bytes, const sheets::TextForm& form)
{
    return listsIn(bookOf(bytes, form));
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
