#include "core/sheets/Html.h"

#include "core/sheets/DocumentBuilder.h"
#include "core/sheets/Markup.h"

#include <QRegularExpression>
#include <QTextTable>

namespace recre::sheets {
namespace {

void readHtmlTable(const QTextTable& table, DocumentBuilder& document);

void readFrame(const QTextFrame& frame, DocumentBuilder& document)
{
    for (auto part = frame.begin(); !part.atEnd(); ++part) {
        if (const auto* table = qobject_cast<QTextTable*>(part.currentFrame()))
            readHtmlTable(*table, document);
        else if (part.currentFrame() != nullptr)
            readFrame(*part.currentFrame(), document);
        else if (part.currentBlock().blockFormat().headingLevel() > 0)
            document.addHeading(textOf(part.currentBlock()));
        else
            document.addParagraph(textOf(part.currentBlock()));
    }
}

bool isBold(const QTextTableCell& cell)
{
    const QTextBlock block = cell.begin().currentBlock();
    return block.isValid() && !block.begin().atEnd() &&
           block.begin().fragment().charFormat().fontWeight() >= QFont::Bold;
}

void readHtmlTable(const QTextTable& table, DocumentBuilder& document)
{
    SheetBuilder sheet;
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            const QTextTableCell cell = table.cellAt(row, column);
            if (cell.row() != row || cell.column() != column)
                continue;
            QString text;
            for (auto part = cell.begin(); !part.atEnd(); ++part) {
                if (const auto* inner = qobject_cast<QTextTable*>(part.currentFrame()))
                    readHtmlTable(*inner, document);
                else if (part.currentFrame() == nullptr)
                    text += textOf(part.currentBlock()) + ' ';
            }
            sheet.put(row + 1, column, text);
            sheet.merge(row + 1, column, row + cell.rowSpan());
        }
    }
    // `<th>` leaves no trace but bold text.
    const int last = table.columns() - 1;
    if (table.rows() > 1 && isBold(table.cellAt(0, last)) && !isBold(table.cellAt(1, last)))
        sheet.markHeader(1);
    document.addTable(sheet);
}

} // namespace

bool isHtmlPage(const QString& text)
{
    static const QRegularExpression page(
        R"((?is)\A\s*+(?:<\?xml[^>]*+>\s*+|<!--.*?-->\s*+)*+<(?:!doctype html|html|head|meta|body|style|table|h[1-6]|[uod]l)\b)");
    // A card of Anki's may begin with a paragraph too, but its line has a tab.
    static const QRegularExpression fragment(R"((?i)\A\s*+<(?:p|div|section|article)\b[^\t\n]*+(?:\n|\z))");
    return text.contains(page) || (text.contains(fragment) && text.trimmed().endsWith('>'));
}

Workbook readHtml(const QString& html, const TextForm& chosen)
{
    MarkupDocument page;
    page.load(html);
    DocumentBuilder document;
    readFrame(*page.rootFrame(), document);
    return document.finish(chosen.separator);
}

} // namespace recre::sheets
