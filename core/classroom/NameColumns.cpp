#include "core/classroom/NameColumns.h"

#include <QRegularExpression>

#include <set>

namespace recre {
namespace {

using sheets::Sheet;

QRegularExpression wholeText(const QString& pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

/// A heading in plain words, without those that only say that it is the pupil's. « Nom du responsable » keeps its last
/// word, and so matches no pattern.
QString headingOf(const QString& cell)
{
    static const QRegularExpression fillers(wholeText(
        "d|de|des|du|l|la|s|et|and|of|eleves?|enfants?|apprenants?|etudiante?s?|pupils?|students?|obligatoire"));
    QStringList words = plainWords(cell.left(100));
    const bool isPupil = words.contains("eleve") || words.contains("eleves") || words.contains("pupil") ||
                         words.contains("pupils") || words.contains("student") || words.contains("students") ||
                         words.contains("enfant");
    words.removeIf([](const QString& word) { return word.contains(fillers); });
    return words.isEmpty() && isPupil ? "eleve" : words.join(' ');
}

std::optional<int> firstColumn(const QMap<int, QString>& headings, const QRegularExpression& pattern)
{
    const auto found =
        std::ranges::find_if(headings, [&pattern](const QString& text) { return text.contains(pattern); });
    return found == headings.end() ? std::nullopt : std::optional(found.key());
}

QStringList cellsOf(const std::vector<Sheet::Row>& rows, int column)
{
    QStringList cells;
    for (const Sheet::Row& row : rows) {
        if (row.cells.contains(column))
            cells << row.cells[column];
    }
    return cells;
}

template <typename Predicate>
bool areMostly(const QStringList& cells, Predicate predicate)
{
    return 2 * std::ranges::count_if(cells, predicate) > cells.size();
}

bool isAlphabetical(const QStringList& cells)
{
    constexpr qsizetype fewestTelling = 5;
    return cells.size() >= fewestTelling && std::ranges::is_sorted(cells, {}, [](const QString& cell) {
               return plainWords(cell).join(QString()).left(2);
           });
}

} // namespace

bool looksLikeName(const QString& text)
{
    // A number may follow a name, to tell namesakes apart.
    static const QRegularExpression shape(R"(\A['’]?\p{L}[^\d:@/=]*( \d\d?)?\z)");
    static const QRegularExpression otherWords(wholeText(
        "[mfg]|oui|non|fille|garcon|feminin|masculin|cp|gs|ms|ps|tps|ulis|(cp|gs|ms|ps|ce|cm) .{1,2}|externe.*|interne|demi pension.*|"
        "(liste|classe|ecole|college|annee|effectifs?|total|edite|imprime|enseignante?|professeur|page|groupe|niveau|cycle)( .*)?"));
    return text.contains(shape) && !plainWords(text.left(200)).join(' ').contains(otherWords);
}

NameColumns NameColumns::fromHeader(const Sheet::Row& row)
{
    static const auto usedGiven = wholeText("prenoms? (usuel|usage)");
    static const auto given = wholeText("(premier |1er )?prenoms?( ?1)?|(first|given|fore) ?names?");
    static const auto family =
        wholeText("noms?( famille| naissance| patronymique| legal)?|patronyme|(last ?|family ?|sur)?names?");
    static const auto usedFamily = wholeText("noms? (usuel|usage)");
    static const auto familyFirst = wholeText("noms? prenoms?");
    static const auto givenFirst = wholeText("prenoms? noms?|full ?name");
    static const auto whole = wholeText("eleve|identite|nom complet");
    static const auto className = wholeText("(libelle |nom )?(classe|division|class)");
    QMap<int, QString> headings = row.cells;
    for (QString& heading : headings)
        heading = headingOf(heading);
    const auto find = [&headings](const QRegularExpression& pattern) { return firstColumn(headings, pattern); };

    NameColumns columns{find(usedGiven) ? find(usedGiven) : find(given), find(family), find(usedFamily),
                        find(className)};
    if (!columns.family)
        columns.family = std::exchange(columns.usedFamily, std::nullopt);
    if (columns.given && columns.family)
        return columns;
    if (find(familyFirst) || find(givenFirst))
        return {.family = find(familyFirst) ? find(familyFirst) : find(givenFirst),
                .className = columns.className,
                .order = find(familyFirst) ? PupilName::Order::FamilyFirst : PupilName::Order::GivenFirst};
    return !columns.given && find(whole) ? NameColumns{.family = find(whole), .className = columns.className} : columns;
}

NameColumns NameColumns::fromCells(const std::vector<Sheet::Row>& rows)
{
    std::set<int> all;
    for (const Sheet::Row& row : rows)
        all.insert(row.cells.keyBegin(), row.cells.keyEnd());
    std::vector<int> named;
    for (const int column : all) {
        const QStringList cells = cellsOf(rows, column);
        // A column that repeats one value holds a class or a town.
        const bool isConstant = all.size() > 1 && cells.size() > 2 && cells.count(cells.front()) == cells.size();
        if (2 * std::ranges::count_if(cells, looksLikeName) >= std::ssize(rows) && !isConstant)
            named.push_back(column);
    }
    if (named.empty())
        return {.family = all.empty() ? std::nullopt : std::optional(*all.begin())};
    const QStringList first = cellsOf(rows, named[0]);
    if (named.size() == 1 ||
        areMostly(first, [](const QString& cell) { return PupilName::splitIfClear(cell).has_value(); }))
        return {.family = named[0]};
    const QStringList second = cellsOf(rows, named[1]);
    if (const bool isFirstInCapitals = areMostly(first, isInCapitals);
        isFirstInCapitals != areMostly(second, isInCapitals))
        return isFirstInCapitals ? NameColumns{named[1], named[0]} : NameColumns{named[0], named[1]};
    // Schools sort their lists by family name.
    const bool isFamilyFirst = isAlphabetical(first) && !isAlphabetical(second);
    return {.given = named[isFamilyFirst ? 1 : 0], .family = named[isFamilyFirst ? 0 : 1], .isOrderGuessed = true};
}

} // namespace recre
