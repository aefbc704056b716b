#include "app/pages/classroom/ClassPrintout.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Painting.h"

#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace recre {
namespace {

constexpr qreal textHeight = mm(3.2);
constexpr std::size_t mostPairsPrinted = 10;

QTextCharFormat inked(qreal height, QFont::Weight weight = QFont::Normal)
{
    QTextCharFormat format;
    format.setFont(paperFont(height, weight));
    format.setForeground(theme().text);
    return format;
}

void writeListing(QTextCursor& cursor, const ClassReport::Listing& listing)
{
    QTextTableFormat format;
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setHeaderRowCount(1);
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(mm(0.7));
    format.setTopMargin(mm(2));
    format.setBottomMargin(mm(4));
    // Some fonts space their lines so widely that a class would not fit on one sheet.
    QTextBlockFormat lines;
    lines.setLineHeight(textHeight * 1.17, QTextBlockFormat::FixedHeight);
    QTextTable* table = cursor.insertTable(static_cast<int>(listing.rows.size()) + 1,
                                           static_cast<int>(listing.headings.size()), format);
    for (int row = 0; row < table->rows(); ++row) {
        QTextTableCellFormat ruled;
        ruled.merge(inked(textHeight));
        ruled.setBottomBorder(mm(row == 0 ? 0.3 : 0.1));
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        ruled.setBottomBorderBrush(theme().control);
        ruled.setRightPadding(mm(3));
        for (int column = 0; const QString& text : row == 0 ? listing.headings : listing.rows[row - 1]) {
            QTextTableCell cell = table->cellAt(row, column++);
            cell.setFormat(ruled);
            cell.firstCursorPosition().mergeBlockFormat(lines);
            cell.firstCursorPosition().insertText(text, inked(textHeight, row == 0 ? QFont::Bold : QFont::Normal));
        }
    }
    cursor.movePosition(QTextCursor::End);
}

void writeReport(QTextDocument& document, const ClassReport& report)
{
    const PrintScope paper;
    QTextCursor cursor(&document);
    cursor.insertText(report.subject, inked(mm(5.5), QFont::Bold));
    cursor.insertBlock();
    cursor.insertText(report.summary, inked(mm(3.6)));
    writeListing(cursor, report.pupils);
    if (auto missed = report.missed; missed && !missed->rows.empty()) {
        missed->rows.resize(std::min(missed->rows.size(), mostPairsPrinted));
        // As a heading of the table, its title cannot be left behind at the foot of a page.
        missed->headings.front() = missed->title;
        writeListing(cursor, *missed);
    }
}

} // namespace

Printout printoutOf(const ClassReport& report, QDate day)
{
    const QRectF body = Printout::sheetOf(QPageLayout::Portrait).adjusted(mm(16), mm(14), -mm(16), -mm(19));
    const auto document = std::make_shared<QTextDocument>();
    document->setDocumentMargin(0);
    document->setUseDesignMetrics(true);
    document->setDefaultFont(paperFont(mm(1)));
    writeReport(*document, report);
    document->setPageSize(body.size());

    const QString date = QLocale().toString(day, u"d MMMM yyyy");
    return {.title = report.title + " · " + report.subject,
            .pageCount = document->pageCount(),
            .drawing = [document, body, footer = report.title + " · " + date](QPainter& painter,
                                                                              const QRectF& /*sheet*/, int page) {
                paintFittedText(
                    painter, {body.left(), body.bottom() + mm(2), body.width(), mm(5)},
                    ClassReport::tr("%1 · page %2 sur %3").arg(footer).arg(page + 1).arg(document->pageCount()),
                    paperFont(mm(2.8)), theme().quiet);
                const QRectF part({0, page * body.height()}, body.size());
                painter.translate(body.topLeft() - part.topLeft());
                document->drawContents(&painter, part);
            }};
}

} // namespace recre
