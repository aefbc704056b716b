#include "core/classroom/ClassList.h"

#include "core/classroom/NameColumns.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sheets/CleanWord.h"
#include "core/sheets/SheetReader.h"

#include <QRegularExpression>

#include <set>

namespace recre {
namespace {

using sheets::Sheet;
using Order = PupilName::Order;

constexpr qsizetype longestName = 100;

/// Takes off a bullet or a number before a name, and a date or a remark in brackets after it.
QString bareName(const QString& cell)
{
    static const QRegularExpression bullet(R"(\A(\d+\s*[.)/-]\s*|\d+\s+|[^\p{L}\d'’`<]+)(?=\p{L}))");
    static const QRegularExpression remark(R"(\s+(\(.*\)|\d\d?[/.-]\d\d?[/.-]\d\d.*)\z|(?<=\p{Ll}{2})\.\z)");
    return cleanWord(cell.left(longestName)).remove(bullet).remove(remark);
}

/// Whether every cell is a separate name, as in one or more lines like « Léa, Tom, Zoé ».
bool isEnumeration(const Sheet& sheet)
{
    const auto hasOnlyNames = [](const Sheet::Row& row) { return std::ranges::all_of(row.cells, looksLikeName); };
    const NameColumns columns = NameColumns::fromCells(sheet.rows);
    if ((columns.given && !columns.isOrderGuessed) || !std::ranges::all_of(sheet.rows, hasOnlyNames))
        return false;
    return sheet.rows.size() == 1 ||
           (sheet.form.separator == "," &&
            std::ranges::any_of(sheet.rows, [](const Sheet::Row& row) { return row.cells.size() > 2; }));
}

/// Splits the names that came in one cell, which are in `family`. Those that are clear give their order to the others.
void splitWholeNames(ClassList& list, std::optional<Order> order)
{
    std::set<Order> clearOrders;
    qsizetype singleWords = 0;
    for (const ClassList::Pupil& pupil : list.pupils) {
        if (const auto clear = PupilName::splitIfClear(pupil.name.family))
            clearOrders.insert(clear->second);
        singleWords += pupil.name.family.contains(' ') ? 0 : 1;
    }
    // In a list of first names, « Marie Charlotte » is one too.
    const bool hasFirstNamesOnly = !order && 2 * singleWords >= std::ssize(list.pupils);
    if (!order && clearOrders.size() == 1)
        order = *clearOrders.begin();
    for (auto& [name, swapped] : list.pupils) {
        const QString text = name.family;
        const auto clear = PupilName::splitIfClear(text);
        name = clear               ? clear->first
               : hasFirstNamesOnly ? PupilName{text}
                                   : PupilName::split(text, order.value_or(Order::GivenFirst));
        if (!clear && !order && !name.family.isEmpty())
            swapped = PupilName::split(text, Order::FamilyFirst);
    }
}

void addPupils(ClassList& list, const std::vector<Sheet::Row>& rows, const NameColumns& columns)
{
    QStringList classNames;
    for (const Sheet::Row& row : rows) {
        const auto cell = [&row](std::optional<int> column) { return bareName(row.cells.value(column.value_or(-1))); };
        // Some exports list every first name, with commas.
        const PupilName name{cell(columns.given).section(',', 0, 0).trimmed(),
                             cell(columns.usedFamily).isEmpty() ? cell(columns.family) : cell(columns.usedFamily)};
        if (NameColumns::fromHeader(row).hasNames() &&
            NameColumns::fromHeader({0, {{0, name.given}, {1, name.family}}}).hasNames())
            continue;
        // Above two columns of names, a row of one cell is a title.
        const bool isTitle =
            list.pupils.empty() && columns.given && columns.family && row.cells.size() == 1 && &row != &rows.back();
        if (isTitle || !looksLikeName(name.full())) {
            list.notes << ClassList::tr("La ligne %1 n’a pas de nom : elle est ignorée.").arg(row.line);
            continue;
        }
        if (list.pupils.size() == ClassList::maxNames)
            throw UserError(ClassList::tr("la liste dépasse la limite de %1 noms").arg(ClassList::maxNames));
        const bool isHalf = columns.given && (name.given.isEmpty() || name.family.isEmpty());
        list.pupils.push_back(
            {isHalf ? PupilName{name.full()} : name,
             columns.isOrderGuessed && !isHalf ? std::optional(PupilName{name.family, name.given}) : std::nullopt});
        classNames << row.cells.value(columns.className.value_or(-1));
    }
    if (!columns.given)
        splitWholeNames(list, columns.order);
    classNames.removeAll(QString());
    classNames.removeDuplicates();
    if (classNames.size() == 1)
        list.className = classNames.front();
    else if (classNames.size() > 1)
        list.notes << ClassList::tr("La liste cite %n classes : tous ses élèves iront dans la même.", nullptr,
                                    static_cast<int>(classNames.size()));
}

/// The row among the first that names the most columns, as titles may stand above the header.
std::vector<Sheet::Row>::const_iterator headerOf(const Sheet& sheet)
{
    constexpr std::ptrdiff_t mostTitles = 15;
    auto header = sheet.rows.end();
    std::pair<int, qsizetype> best;
    for (auto row = sheet.rows.begin(); row != sheet.rows.end() && row - sheet.rows.begin() < mostTitles; ++row) {
        const NameColumns columns = NameColumns::fromHeader(*row);
        if (const std::pair rank(columns.count(), row->cells.size()); columns.hasNames() && rank > best) {
            best = rank;
            header = row;
        }
    }
    return header;
}

/// A heading such as « Nom Prénom » may span two columns, of which the second then has none.
NameColumns columnsUnder(const Sheet::Row& header, const std::vector<Sheet::Row>& rows)
{
    NameColumns columns = NameColumns::fromHeader(header);
    const int first = columns.family.value_or(0);
    if (columns.given || header.cells.contains(first + 1))
        return columns;
    std::vector<Sheet::Row> pairs;
    for (const Sheet::Row& row : rows) {
        if (row.cells.contains(first) && row.cells.contains(first + 1))
            pairs.push_back({row.line, {{first, row.cells[first]}, {first + 1, row.cells[first + 1]}}});
    }
    const NameColumns guessed = NameColumns::fromCells(pairs);
    if (!guessed.given || 2 * pairs.size() <= rows.size())
        return columns;
    if (!guessed.isOrderGuessed || !columns.order)
        return guessed;
    return columns.order == Order::FamilyFirst ? NameColumns{first + 1, first} : NameColumns{first, first + 1};
}

/// Keeps each pupil once in a list that has a row for each parent, and tells of a second list beside the first.
void checkOtherColumns(ClassList& list, const Sheet::Row& header, const NameColumns& columns)
{
    const QStringList headings = header.cells.values();
    if (plainWords(headings.join(' ')).contains("responsable")) {
        const auto repeats = std::ranges::unique(list.pupils, {}, &ClassList::Pupil::name);
        if (!repeats.empty())
            list.notes << ClassList::tr("La liste a une ligne par responsable : chaque élève n’est pris qu’une fois.");
        list.pupils.erase(repeats.begin(), repeats.end());
    }
    if (headings.count(header.cells.value(columns.given.value_or(columns.family.value_or(0)))) > 1)
        list.notes.prepend(ClassList::tr("D’autres colonnes ont le même en-tête : leurs noms ne sont pas lus."));
}

void noteColumns(ClassList& list, const NameColumns& columns)
{
    if (columns.given && columns.family)
        list.notes << ClassList::tr("Les prénoms sont lus dans la colonne %1, et les noms dans la colonne %2.")
                          .arg(*columns.given + 1)
                          .arg(*columns.family + 1);
    else if (columns.hasNames())
        list.notes << ClassList::tr("Les noms sont lus dans la colonne %1.")
                          .arg(columns.given.value_or(columns.family.value_or(0)) + 1);
}

/// The first sheet that has several names, or else the first that has anything.
int firstSheetOfNames(const sheets::Workbook& book)
{
    const auto rank = [](const Sheet& sheet) {
        constexpr int fewestNames = 3;
        const auto hasName = [](const Sheet::Row& row) { return std::ranges::any_of(row.cells, looksLikeName); };
        const auto names = std::ranges::count_if(sheet.rows, hasName);
        const auto header = headerOf(sheet);
        const bool hasNames = (header != sheet.rows.end() && sheet.rows.end() - header > 2) ||
                              (names >= fewestNames && 2 * names > std::ssize(sheet.rows));
        return std::pair(hasNames, !sheet.rows.empty() || !sheet.refusal.isEmpty());
    };
    return static_cast<int>(std::ranges::max_element(book.sheets(), {}, rank) - book.sheets().begin());
}

} // namespace

ClassList ClassList::read(const QByteArray& bytes, std::optional<int> chosenSheet)
{
    const sheets::Workbook book = sheets::readWorkbook(bytes, {.encoding = Files::encodingOf(bytes)});
    const int index = chosenSheet ? *chosenSheet : firstSheetOfNames(book);
    const Sheet sheet = book.sheet(index);
    ClassList list{.notes = sheet.notes, .sheet = index, .sheetNames = book.names()};
    if (!chosenSheet &&
        std::ranges::count(book.sheets(), false, [](const Sheet& other) { return other.rows.empty(); }) > 1)
        list.notes
            << tr("Les noms sont pris dans « %1 » ; le fichier a d’autres feuilles ou tableaux.").arg(sheet.name);
    if (sheet.form.encoding == Files::legacyEncoding)
        list.notes << tr("Le fichier est lu en Windows-1252 : vérifiez les accents.");
    const auto header = headerOf(sheet);
    const bool hasHeader = header != sheet.rows.end();
    std::vector<Sheet::Row> rows(hasHeader ? header + 1 : sheet.rows.begin(), sheet.rows.end());
    if (hasHeader) {
        list.notes << tr("Les noms commencent après l’en-tête de la ligne %1.").arg(header->line);
    } else if (isEnumeration(sheet)) {
        rows.clear();
        for (const auto& [line, cells] : sheet.rows) {
            for (const QString& name : cells.values().join(" et ").split(" et "))
                rows.push_back({line, {{0, name}}});
        }
    }
    const NameColumns columns = hasHeader ? columnsUnder(*header, rows) : NameColumns::fromCells(rows);
    if (std::ranges::any_of(rows, [](const Sheet::Row& row) { return row.cells.size() > 1; }))
        noteColumns(list, columns);
    addPupils(list, rows, columns);
    if (hasHeader)
        checkOtherColumns(list, *header, columns);
    if (list.pupils.empty())
        throw UserError(tr("la liste ne contient aucun nom"));

    QSet<QString> keys;
    for (const Pupil& pupil : list.pupils) {
        if (keys.contains(pupil.name.key()))
            list.notes << tr("« %1 » revient dans la liste : ce sera un autre profil, numéroté.")
                              .arg(excerpt(pupil.name.full()));
        keys << pupil.name.key();
    }

    return list;
}

QStringList ClassList::fullNames() const
{
    QStringList names;
    for (const Pupil& pupil : pupils)
        names << pupil.name.full();
    return names;
}

bool ClassList::isOrderGuessed() const
{
    return std::ranges::any_of(pupils, [](const Pupil& pupil) { return pupil.swapped.has_value(); });
}

void ClassList::swapGuessedNames()
{
    isSwapped = !isSwapped;
    for (auto& [name, swapped] : pupils) {
        if (swapped)
            std::swap(name, *swapped);
    }
}

} // namespace recre
