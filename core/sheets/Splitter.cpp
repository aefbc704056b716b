#include "core/sheets/Splitter.h"

#include "core/sheets/Separator.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace recre::sheets {
namespace {

class Splitter {
public:
    Splitter(QString text, const QString& separator, Quotes quotes)
        : m_text(std::move(text)), m_endOfCell("\n|" + Separator::of(separator).pattern), m_quotes(quotes)
    {
    }

    std::vector<SplitLine> lines()
    {
        std::vector<SplitLine> lines;
        for (; m_position < m_text.size(); ++m_number) {
            SplitLine line{.number = m_number};
            do {
                line.cells << takeCell(line);
            } while (m_text.at(m_position - 1) != '\n');
            while (!line.cells.isEmpty() && line.cells.back().trimmed().isEmpty())
                line.cells.removeLast();
            if (!line.cells.isEmpty())
                lines.push_back(std::move(line));
        }
        return lines;
    }

private:
    /// Moves past the next separator or line break, and returns where it starts.
    qsizetype passEndOfCell(qsizetype from)
    {
        // Checking the whole text again for each cell would take quadratic time.
        const QRegularExpressionMatch end = m_endOfCell.match(m_text, from, QRegularExpression::NormalMatch,
                                                              QRegularExpression::DontCheckSubjectStringMatchOption);
        m_position = end.capturedEnd();
        return end.capturedStart();
    }

    QString takeCell(SplitLine& line)
    {
        const qsizetype start = m_position;
        QString plain = m_text.sliced(start, passEndOfCell(start) - start);
        if (m_quotes == Quotes::PartOfWords || !plain.trimmed().startsWith('"'))
            return plain;

        const qsizetype afterPlain = m_position;
        const qsizetype opening = m_text.indexOf('"', start);
        qsizetype closing = m_text.indexOf('"', opening + 1);
        while (closing >= 0 && m_text.at(closing + 1) == '"')
            closing = m_text.indexOf('"', closing + 2);
        if (closing >= 0) {
            QString quoted = m_text.sliced(opening + 1, closing - opening - 1);
            const qsizetype end = passEndOfCell(closing + 1);
            if (m_text.sliced(closing + 1, end - closing - 1).trimmed().isEmpty()) {
                m_number += static_cast<int>(quoted.count('\n'));
                return quoted.replace("\"\"", "\"");
            }
            // As in: "Bonjour", dit-il
            if (!quoted.contains('\n'))
                return m_text.sliced(start, end - start);
        }
        line.hasOpenQuote = true;
        m_position = afterPlain;
        return plain;
    }

    const QString m_text;
    const QRegularExpression m_endOfCell;
    const Quotes m_quotes;
    qsizetype m_position = 0;
    int m_number = 1;
};

/// Typed lists and Quizlet's quote nothing, so a word may contain the separator: `owl,hibou, chouette`. If most lines
/// have two cells, this rejoins the others into two.
void rejoinWords(std::vector<SplitLine>& lines, const QString& separator)
{
    const bool isComma = separator == ",";
    const auto startsColumn = [isComma](const QString& cell) { return !isComma || !cell.startsWith(' '); };
    const auto columnBreaks = [&](const SplitLine& line) {
        return std::count_if(line.cells.begin() + 1, line.cells.end(), startsColumn);
    };
    const auto wider = std::ranges::count_if(lines, [&](const SplitLine& line) { return columnBreaks(line) > 1; });
    if (std::ranges::count(lines, 1, columnBreaks) < wider)
        return;
    for (SplitLine& line : lines) {
        QStringList& cells = line.cells;
        if (cells.size() > 2 && !cells.front().isEmpty() && (!isComma || columnBreaks(line) == 1)) {
            const auto cut = std::find_if(cells.begin() + 1, cells.end(), startsColumn) - cells.begin();
            cells = {cells.first(cut).join(separator), cells.sliced(cut).join(separator)};
        }
    }
}

/// Removes the empty cells made by typing several tabs to align two words.
void dropAligningTabs(std::vector<SplitLine>& lines)
{
    const auto isWide = [](const SplitLine& line) { return line.cells.size() - line.cells.count(QString()) > 2; };
    if (std::ranges::any_of(lines, isWide))
        return;
    for (SplitLine& line : lines)
        line.cells.erase(std::remove(line.cells.begin() + 1, line.cells.end(), QString()), line.cells.end());
}

} // namespace

Quotes quotesIn(const QString& text, const QString& separator)
{
    // A spreadsheet quotes either all its texts, or those that hold a quote, a line break or a separator.
    static const QRegularExpression needed(
        R"re((?<![^\t\n])"[^"\t,;#\n]*+(?:[,;#\n]|"")(?:[^"\t]++|"")*+"(?=[\t\n]))re");
    static const QRegularExpression unquotedWord(R"((?<![^\t\n])[^"\t\n\p{L}]*+\p{L}[^"\t\n]*+(?=[\t\n]))");
    if (separator != "\t" || !text.contains('"'))
        return Quotes::AroundCells;
    return !text.contains(unquotedWord) || text.contains(needed) ? Quotes::AroundCells : Quotes::PartOfWords;
}

std::vector<SplitLine> splitLines(const QString& text, const QString& separator, Quotes quotes)
{
    std::vector<SplitLine> lines = Splitter(text, separator, quotes).lines();
    // A spreadsheet pads its short rows with tabs.
    if (separator == "\t" && !text.contains("\t\n"))
        dropAligningTabs(lines);
    if (!QStringList{"\t", ";", "|"}.contains(separator))
        rejoinWords(lines, separator);
    return lines;
}

} // namespace recre::sheets
