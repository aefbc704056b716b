#include "core/sheets/Separator.h"

#include <QRegularExpression>

#include <algorithm>

namespace recre::sheets {
namespace {

/// The low weight of a separator between digits, where a comma is decimal and a dash or a colon is arithmetic.
constexpr int betweenDigits = 3;

struct Candidate {
    Separator separator;
    int score = 0;
    int lines = 0;
    /// The number of lines on which the separator appears other than between digits.
    int plainLines = 0;
};

int weightOf(const Separator& separator, const QRegularExpressionMatch& match, const QString& line)
{
    const QStringView before = QStringView(line).first(match.capturedStart()).trimmed();
    const QStringView after = QStringView(line).sliced(match.capturedEnd()).trimmed();
    const bool isSpaced = match.capturedEnd() < line.size() && line[match.capturedEnd()] == ' ';
    const bool isInNumbers =
        !before.isEmpty() && !after.isEmpty() && before.back().isDigit() && after.front().isDigit();
    if (separator.text == "\t") {
        // Tabs are also used to align cells that have another separator.
        const bool isPadding = before.isEmpty() || after.isEmpty() || QStringView(u";,=:|").contains(before.back()) ||
                               QStringView(u";,=:|").contains(after.front());
        return isPadding ? 1 : separator.weight;
    }
    if (isInNumbers && (separator.text == " - " || separator.text == " : " || (separator.text == "," && !isSpaced)))
        return separator.text == "," ? betweenDigits : betweenDigits - 1;
    // Prose puts a space after its punctuation, and a spreadsheet does not.
    if (isSpaced && (separator.text == "," || separator.text == ";"))
        return separator.text == "," ? 10 : 14;
    return separator.weight;
}

Candidate weigh(const Separator& separator, const QStringList& lines)
{
    const QRegularExpression pattern(separator.pattern);
    Candidate candidate{separator};
    for (const QString& line : lines) {
        int weight = 0;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(line))
            weight = std::max(weight, weightOf(separator, match, line));
        candidate.score += weight;
        candidate.lines += weight > 0 ? 1 : 0;
        candidate.plainLines += weight > betweenDigits ? 1 : 0;
    }
    return candidate;
}

/// Whether a separator is on enough lines. Single words may contain a few commas or dashes, but rarely a spreadsheet's
/// separator.
bool isWidespread(const Candidate& candidate, qsizetype lines)
{
    constexpr int spreadsheetWeight = 16;
    return candidate.plainLines * 2 >= lines || (candidate.lines * 2 >= lines && candidate.separator.text != "\t") ||
           (candidate.plainLines >= 2 && candidate.score >= candidate.plainLines * spreadsheetWeight);
}

} // namespace

std::vector<Separator> Separator::usual()
{
    // The semicolon that ends a usual HTML entity separates nothing.
    return {{";", tr("point-virgule"),
             R"(&(?:#x?\d++|nbsp|amp|[lg]t|quot|[a-zA-Z](?:acute|grave|circ|cedil|uml)|oelig);(*SKIP)(*F)|;)", 17},
            {"\t", tr("tabulation"), "\t", 22},
            {",", tr("virgule"), ",", 16},
            {"|", tr("barre verticale"), R"(\|)", 18},
            {" = ", tr("signe égal"), R"((?<![<>=!])=(?![>=])(?:(?=\s)|(?!.{0,60}\h=\h)))", 15},
            {" : ", tr("deux-points"), R"((?<!\d):(?!//)|:(?![\d/]))", 13},
            {" - ", tr("tiret"), R"((?<=\h)[-–—](?=\s))", 12},
            {" → ", tr("flèche"), "[→↔⇒⇔]|<?--?>|<?==?>", 15},
            {"  ", tr("plusieurs espaces"), R"((?<=[^\s,;])[ \xA0]{2,}+(?=\S))", 8},
            {" / ", tr("barre oblique"), R"((?<=[^\d\s]\h)/(?=\h)|(?<=\h)/(?=\h\D))", 7},
            {" ", tr("espace"), R"((?<=\S)\h++(?=\S))", 0}};
}

Separator Separator::of(const QString& text)
{
    for (const Separator& separator : usual()) {
        if (separator.text == text)
            return separator;
    }
    return {.text = text, .name = text, .pattern = text.isEmpty() ? "(?!)" : QRegularExpression::escape(text)};
}

QString Separator::guess(QString text, QStringList& notes)
{
    static const QRegularExpression quotedCell(R"re((?<![^;,|\t\n]) *+"(?:[^"]++|"")*+")re");
    static const QRegularExpression filled(R"([^\s;,])");
    const QStringList lines = text.replace(quotedCell, "x").split('\n').filter(filled).mid(0, linesWeighed);
    std::vector<Candidate> candidates;
    for (const Separator& separator : usual()) {
        if (separator.weight == 0)
            continue;
        if (const Candidate candidate = weigh(separator, lines);
            candidate.lines > 0 && isWidespread(candidate, lines.size()))
            candidates.push_back(candidate);
    }
    if (candidates.empty())
        return {};
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
    const Candidate& best = candidates.front();
    if (candidates.size() > 1 && candidates[1].plainLines >= std::max(1, best.plainLines)) {
        notes << tr("Le séparateur « %1 » est retenu ; l’autre, « %2 », fait partie des mots.")
                     .arg(best.separator.name, candidates[1].separator.name);
    } else if (best.plainLines == 0) {
        notes
            << tr("Le séparateur « %1 » est retenu, bien qu’il puisse faire partie d’un nombre décimal ou d’un calcul.")
                   .arg(best.separator.name);
    }
    return best.separator.text;
}

} // namespace recre::sheets
