#include "core/games/memory/decks/Csv.h"

#include "core/play/Files.h"
#include "core/play/Refusal.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace recre::memory {
namespace {

QString decode(const QByteArray& bytes)
{
    const QString advice = Csv::tr("dans votre tableur, choisissez « Enregistrer sous », puis le format CSV");
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0") || bytes.startsWith("<?xml"))
        throw Refusal(Csv::tr("c’est un classeur ou un document, pas une liste en texte ; %1").arg(advice));

    static const QRegularExpression endPadding(R"((?<![\x00\x1A])[\x00\x1A]++\z)");
    static const QRegularExpression control(R"([\x00-\x08\x0E-\x1F])");
    const QString text = Files::decodeText(bytes).remove(endPadding);
    if (!text.isValidUtf16() || text.startsWith("%PDF") || text.startsWith("{\\rtf"))
        throw Refusal(Csv::tr("ce n’est pas un fichier de texte ; %1").arg(advice));
    if (const qsizetype position = text.indexOf(control); position >= 0) {
        throw Refusal(Csv::tr("ligne %1, un caractère illisible montre que ce n’est pas un fichier de texte ; %2")
                          .arg(text.first(position).count('\n') + 1)
                          .arg(advice));
    }
    return text + '\n';
}

/// Excel's « sep=; ». Its line is left empty, so that the others keep their numbers.
std::optional<QChar> takeDeclaredSeparator(QString& text)
{
    static const QRegularExpression declaration(R"re(\A\s*+("?sep=([^"\n])"?[;,\h]*)\n)re",
                                                QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = declaration.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const QChar separator = match.captured(2).front();
    text.remove(match.capturedStart(1), match.capturedLength(1));
    return separator;
}

/// How surely a character separates the columns of a line, rather than belongs to a word.
enum class Evidence : std::uint8_t { None, DecimalComma, Punctuation, Plain, Certain };

Evidence evidenceOf(QChar separator, const QString& line)
{
    static const QRegularExpression innerTab(R"([^\s;,] *+\t\s*+[^\s;,])");
    static const QRegularExpression wordComma(R"((?<!\d),|,(?!\d))");
    static const QRegularExpression tightComma(R"((?<!\d),(?! )|,(?![\d ]))");
    if (!line.contains(separator))
        return Evidence::None;
    if (separator == '\t')
        return line.contains(innerTab) ? Evidence::Certain : Evidence::None;
    if (separator == ';' || line.contains(tightComma))
        return Evidence::Plain;
    return line.contains(wordComma) ? Evidence::Punctuation : Evidence::DecimalComma;
}

struct Candidate {
    QChar separator;
    QString name;
    int score = 0;
    /// The lines on which it is more than a decimal comma.
    int lines = 0;
};

QChar guessSeparator(QString text, QStringList& notes)
{
    static const QRegularExpression quotedCell(R"re((?<![^;,\t\n]) *+"(?:[^"]++|"")*+")re");
    std::array<Candidate, 3> candidates{
        {{';', Csv::tr("le point-virgule")}, {'\t', Csv::tr("la tabulation")}, {',', Csv::tr("la virgule")}}};
    for (const QString& line : text.replace(quotedCell, "x").split('\n', Qt::SkipEmptyParts)) {
        for (Candidate& candidate : candidates) {
            const Evidence evidence = evidenceOf(candidate.separator, line);
            candidate.score += static_cast<int>(evidence);
            candidate.lines += evidence > Evidence::DecimalComma ? 1 : 0;
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
    const Candidate& best = candidates[0];
    const Candidate& second = candidates[1];
    if (second.score > 0 && second.score == best.score) {
        throw Refusal(Csv::tr("%1 et %2 peuvent tous deux séparer les colonnes ; précisez-le par une première ligne "
                              "telle que « sep=%3 »")
                          .arg(best.name, second.name, best.separator));
    }
    if (second.lines > 0 && second.lines >= best.lines)
        notes << Csv::tr("Les colonnes sont séparées par %1 ; %2 fait partie des mots.").arg(best.name, second.name);
    if (best.score > 0 && best.lines == 0)
        notes << Csv::tr(
            "La virgule est prise pour le séparateur des colonnes, et non pour celle d’un nombre décimal.");
    return best.separator;
}

/// Cuts text that ends in a line break into rows.
class Splitter {
public:
    Splitter(QStringView text, QChar separator) : m_rest(text), m_separator(separator) {}

    std::vector<Csv::Row> rows()
    {
        std::vector<Csv::Row> rows;
        for (; !m_rest.isEmpty(); ++m_line) {
            Csv::Row row{.line = m_line};
            int column = 0;
            do {
                if (const QString text = cleanWord(takeCell()); !text.isEmpty())
                    row.cells.push_back({column, text});
                ++column;
            } while (take(1) != u"\n");
            if (!row.cells.empty())
                rows.push_back(std::move(row));
        }
        return rows;
    }

private:
    QStringView take(qsizetype count) { return std::exchange(m_rest, m_rest.sliced(count)).first(count); }

    bool endsCell(QChar character) const { return character == m_separator || character == '\n'; }

    QString takeUntilEndOfCell()
    {
        const auto* end = std::ranges::find_if(m_rest, [this](QChar character) { return endsCell(character); });
        return take(end - m_rest.begin()).toString();
    }

    QString takeCell()
    {
        while (m_rest.front().isSpace() && !endsCell(m_rest.front()))
            take(1);
        if (m_rest.front() != '"')
            return takeUntilEndOfCell();

        qsizetype closing = m_rest.indexOf('"', 1);
        while (closing >= 0 && m_rest[closing + 1] == '"')
            closing = m_rest.indexOf('"', closing + 2);
        const QStringView quoted = take(closing + 1);
        const QString after = takeUntilEndOfCell();
        const bool isWholeCell = after.trimmed().isEmpty();
        if (closing < 0 || (!isWholeCell && quoted.contains('\n')))
            throw Refusal(Csv::tr("ligne %1, un guillemet n’est pas refermé").arg(m_line));
        // As in: "Bonjour", dit-il
        if (!isWholeCell)
            return quoted.toString() + after;
        m_line += static_cast<int>(quoted.count('\n'));
        return quoted.sliced(1).chopped(1).toString().replace("\"\"", "\"");
    }

    QStringView m_rest;
    QChar m_separator;
    int m_line = 1;
};

} // namespace

Csv Csv::read(const QByteArray& bytes)
{
    static const QRegularExpression tabs("\t+");
    Csv csv;
    QString text = decode(bytes);
    const std::optional<QChar> declared = takeDeclaredSeparator(text);
    const QChar separator = declared ? *declared : guessSeparator(text, csv.notes);
    // People type several tabs to line words up. A spreadsheet pads its short rows with tabs instead.
    if (separator == '\t' && !text.contains("\t\n"))
        text.replace(tabs, "\t");
    csv.rows = Splitter(text, separator).rows();
    return csv;
}

QString cleanWord(QString text)
{
    constexpr QStringView invisible = u"\u00AD\u200B\u200E\u200F\u2060\uFEFF";
    text.removeIf([invisible](QChar character) {
        return invisible.contains(character) || (character.category() == QChar::Other_Control && !character.isSpace());
    });
    // Composing a long run of accents takes quadratic time, and no card holds that much anyway.
    constexpr int longestComposed = 500;
    text = text.simplified();
    return text.size() > longestComposed ? text : text.normalized(QString::NormalizationForm_C);
}

} // namespace recre::memory
