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
struct Heading {
    /// In plain words, without those that only say whose column it is. « Nom du responsable » keeps its last word, and
    /// so matches no pattern.
    QString text;
    bool namesPupil = false;
};

Heading headingOf(const QString& cell)
{
    static const QRegularExpression camelCase(R"((?<=\p{Ll})(?=\p{Lu}\p{Ll}))");
    static const auto fillers = wholeText("d|de|des|du|l|la|s|et|and|of|votre|ton|obligatoire");
    static const auto pupilWords =
        wholeText("eleves?|enfants?|apprenants?|etudiante?s?|participante?s?|pupils?|students?");
    QStringList words = plainWords(cell.left(100).replace(camelCase, " "));
    words.removeIf([](const QString& word) { return word.contains(fillers); });
    const bool namesPupil = words.removeIf([](const QString& word) { return word.contains(pupilWords); }) > 0;
    return {words.isEmpty() && namesPupil ? "eleve" : words.join(' '), namesPupil};
}

/// The first column that matches, or a later one whose heading says that it is the pupil's.
std::optional<int> firstColumn(const QMap<int, Heading>& headings, const QRegularExpression& pattern)
{
    std::optional<int> found;
    for (const auto& [column, heading] : headings.asKeyValueRange()) {
        if (heading.text.contains(pattern) && (!found || (heading.namesPupil && !headings[*found].namesPupil)))
            found = column;
    }
    return found;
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
        "eleves?|filles|garcons|(petite|moyenne|grande) section|page \\d+|"
        "(liste|classe|ecole|college|annee|effectifs?|total|moyenne|nombre|edite|imprime|enseignante?|professeur|groupe|niveau|cycle|mme|mr|madame|monsieur)( .*)?"));
    return text.contains(shape) && !text.startsWith("M. ") &&
           !plainWords(text.left(200)).join(' ').contains(otherWords);
}

NameColumns NameColumns::fromHeader(const Sheet::Row& row)
{
    static const auto usedGiven = wholeText("prenoms? (usuel|usage)");
    // In a file of another encoding, « é » may have become any character.
    static const auto given = wholeText("(premier |1er )?pr.?noms?( ?1)?|ele ?pre|(first|given|fore) ?names?");
    static const auto family =
        wholeText("noms?( famille| naissance| patronymique| legal)?|patronyme|ele ?nom|(last ?|family ?|sur)?names?");
    static const auto usedFamily = wholeText("noms? (usuel|usage)");
    static const auto familyFirst = wholeText("noms? prenoms?");
    static const auto givenFirst = wholeText("prenoms? noms?|full ?name");
    static const auto whole = wholeText("eleve|identite|nom complet");
    static const auto className = wholeText("(libelle |nom )?(classe|division|class)");
    QMap<int, Heading> headings;
    for (const auto& [column, cell] : row.cells.asKeyValueRange())
        headings[column] = headingOf(cell);
    const auto find = [&headings](const QRegularExpression& pattern) { return firstColumn(headings, pattern); };

    NameColumns columns{find(usedGiven) ? find(usedGiven) : find(given), find(family), find(usedFamily),
                        find(className)};
    if (!columns.family)
        columns.family = std::exchange(columns.usedFamily, std::nullopt);
    if (columns.given && !columns.family && !find(familyFirst) && !find(givenFirst))
        columns.family = find(whole);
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
        const bool isConstant = all.size() > 1 && cells.size() > 2 &&
                                cells.count(cells.back()) + (cells.size() > 4 ? 1 : 0) >= cells.size();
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
