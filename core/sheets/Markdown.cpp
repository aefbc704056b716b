#include "core/sheets/Markdown.h"

#include "core/sheets/DocumentBuilder.h"
#include "core/sheets/Markup.h"

#include <QRegularExpression>

namespace recre::sheets {
namespace {

bool isTableRule(const QString& line)
{
    static const QRegularExpression rule(R"(\A[\h|]*+:?-++:?\h*+\|[-:|\h]*+\z)");
    return line.contains(rule) && (line.contains("--") || line.count('|') > 2);
}

bool isMarkdownHeading(const QString& line)
{
    static const QRegularExpression heading(R"(\A#{1,6} \S)");
    return line.contains(heading);
}

void putTableRow(SheetBuilder& table, int number, const QString& line)
{
    static const QRegularExpression bar(R"((?<!\\)\|)");
    if (isTableRule(line) || table.isRefused())
        return;
    const QString trimmed = line.trimmed();
    for (int column = 0; QString cell : trimmed.mid(trimmed.startsWith('|') ? 1 : 0).split(bar))
        table.put(number, column++, withoutMarkdown(cell.replace("\\|", "|").trimmed()));
}

} // namespace

bool isMarkdown(const QString& text)
{
    static const QRegularExpression marks(R"(\A(?:[-*+]|\d{1,4}\.) |\*\*|\]\()");
    const QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    const auto isMarked = [](const QString& line) { return line.contains(marks); };
    return std::ranges::any_of(lines, isTableRule) ||
           (std::ranges::any_of(lines, isMarkdownHeading) && std::ranges::count_if(lines, isMarked) > 1);
}

// QTextDocument reads each cell, but not the whole text: it would join the lines of a list into one paragraph, and it
// takes quadratic time over a table.
Workbook readMarkdown(const QString& text, const TextForm& chosen)
{
    static const QRegularExpression blockMarks(R"(\A(?:\h*+>)*+\h*+(?:[-*+]\h++(?:\[[ xX]\]\h)?)?)");
    static const QRegularExpression rule(R"(\A\h*+(?:```|~~~|[-*_=]{3,}+\h*+\z))");
    const QStringList lines = text.split('\n');
    DocumentBuilder document;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        if (line.contains('|') && isTableRule(lines.value(index + 1))) {
            SheetBuilder table;
            table.markHeader(static_cast<int>(index) + 1);
            for (; lines.value(index).contains('|'); ++index)
                putTableRow(table, static_cast<int>(index) + 1, lines[index]);
            document.addTable(table);
            --index;
        } else if (isMarkdownHeading(line)) {
            document.addHeading(line.section(' ', 1));
        } else {
            document.addParagraph(line.contains(rule) ? QString() : withoutMarkdown(QString(line).remove(blockMarks)));
        }
    }
    return document.finish(chosen.separator);
}

} // namespace recre::sheets
