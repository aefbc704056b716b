#include "app/pages/classroom/PaperGrid.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Painting.h"
#include "app/pages/classroom/StateMark.h"

namespace recre {
namespace {

/// Cuts a PaperGrid into pages, and paints them.
class GridPages {
public:
    explicit GridPages(PaperGrid grid) : m_grid(std::move(grid))
    {
        qreal room = m_body.width();
        for (const PaperGrid::TextColumn& note : m_grid.notes)
            room -= note.width;
        const int columns = std::max(1, static_cast<int>(m_grid.columns.size()));
        m_columnsPerPage = std::min(columns, qFloor((room - mm(44)) / mm(4)));
        m_columnWidth = std::min(mm(11), (room - mm(44)) / m_columnsPerPage);
        m_labelWidth = room - m_columnsPerPage * m_columnWidth;
        m_pagesAcross = (columns + m_columnsPerPage - 1) / m_columnsPerPage;

        const QFontMetricsF metrics(headingFont());
        qreal longest = 0;
        for (const QString& heading : std::as_const(m_grid.columns))
            longest = std::max(longest, metrics.horizontalAdvance(heading) + mm(1));
        m_isUpward = longest > m_columnWidth;
        m_headingHeight = m_isUpward ? std::clamp(longest + mm(2), mm(8), mm(44)) : mm(7);

        const qreal height = m_body.height() - m_headingHeight;
        m_rowHeight = std::clamp(height / std::max(1, rowCount()), mm(5.2), mm(8));
        m_rowsPerPage = qFloor((height + 1) / m_rowHeight);
    }

    int count() const { return m_pagesAcross * pagesDown(); }

    void paint(QPainter& painter, int page) const
    {
        const auto band = [this](qreal top, qreal height) {
            return QRectF(m_body.left(), top, m_body.width(), height);
        };
        paintFittedText(painter, band(mm(13), mm(9)), m_grid.title, paperFont(mm(5.5), QFont::Bold), theme().text,
                        atLeft);
        paintFittedText(painter, band(mm(22), mm(9)), m_grid.summary, paperFont(mm(3.4)), theme().text, atLeft);
        paintStateLegend(painter, band(m_body.bottom() + mm(2), mm(6)), paperFont(mm(3)));
        paintFittedText(painter, band(m_body.bottom() + mm(9), mm(5)),
                        PaperGrid::tr("%1 · page %2 sur %3")
                            .arg(m_grid.footer, QString::number(page + 1), QString::number(count())),
                        paperFont(mm(2.8)), theme().quiet);

        const int firstRow = page % pagesDown() * m_rowsPerPage;
        const int firstColumn = page / pagesDown() * m_columnsPerPage;
        paintHeadings(painter, band(m_body.top(), m_headingHeight), firstColumn);
        for (int line = 0; line < std::min(m_rowsPerPage, rowCount() - firstRow); ++line) {
            const QRectF rect = band(m_body.top() + m_headingHeight + line * m_rowHeight, m_rowHeight);
            if (line % 2 == 0)
                painter.fillRect(rect, mix(theme().card, theme().text, 0.05));
            paintRow(painter, rect, m_grid.rows[firstRow + line], firstColumn);
        }
    }

private:
    static constexpr Qt::Alignment atLeft = Qt::AlignLeft | Qt::AlignVCenter;

    static QFont headingFont() { return paperFont(mm(2.8), QFont::Bold); }
    int rowCount() const { return static_cast<int>(m_grid.rows.size()); }
    int pagesDown() const { return std::max(1, (rowCount() + m_rowsPerPage - 1) / m_rowsPerPage); }
    int columnsFrom(int first) const
    {
        return std::min(m_columnsPerPage, static_cast<int>(m_grid.columns.size()) - first);
    }

    QRectF markCell(const QRectF& line, int place) const
    {
        return {line.left() + m_labelWidth + place * m_columnWidth, line.top(), m_columnWidth, line.height()};
    }

    void paintNotes(QPainter& painter, const QRectF& line, const QStringList& texts, const QFont& font) const
    {
        qreal left = markCell(line, m_columnsPerPage).left();
        for (int index = 0; const PaperGrid::TextColumn& note : m_grid.notes) {
            paintFittedText(painter, {left + mm(2), line.top(), note.width - mm(2), line.height()},
                            texts.value(index++), font, theme().text, atLeft);
            left += note.width;
        }
    }

    void paintHeadings(QPainter& painter, const QRectF& line, int firstColumn) const
    {
        for (int place = 0; place < columnsFrom(firstColumn); ++place) {
            const PainterScope scope(painter);
            QRectF cell = markCell(line, place);
            if (m_isUpward) {
                painter.translate(cell.bottomLeft());
                painter.rotate(-90);
                cell = {mm(1), 0, cell.height() - mm(1), cell.width()};
            }
            paintFittedText(painter, cell, m_grid.columns.at(firstColumn + place), headingFont(), theme().text,
                            m_isUpward ? atLeft : Qt::Alignment(Qt::AlignCenter));
        }
        QStringList headings;
        for (const PaperGrid::TextColumn& note : m_grid.notes)
            headings << note.heading;
        paintNotes(painter, line.adjusted(0, line.height() - mm(7), 0, 0), headings, headingFont());
    }

    void paintRow(QPainter& painter, const QRectF& line, const PaperGrid::Row& row, int firstColumn) const
    {
        paintFittedText(painter, {line.left() + mm(1), line.top(), m_labelWidth - mm(2), line.height()}, row.label,
                        paperFont(mm(3.2)), theme().text, atLeft);
        for (int place = 0; place < columnsFrom(firstColumn); ++place) {
            const QRectF cell = markCell(line, place);
            QRectF mark(0, 0, std::min(cell.width() * 0.86, cell.height()), cell.height() * 0.76);
            mark.moveCenter(cell.center());
            paintStateMark(painter, mark, row.states.at(firstColumn + place));
        }
        paintNotes(painter, line, row.notes, paperFont(mm(3)));
    }

    PaperGrid m_grid;
    /// The area of the headings and the rows.
    QRectF m_body = Printout::sheetOf(QPageLayout::Portrait).adjusted(mm(14), mm(32), -mm(14), -mm(26));
    qreal m_labelWidth = 0;
    qreal m_columnWidth = 0;
    qreal m_headingHeight = 0;
    qreal m_rowHeight = 0;
    int m_columnsPerPage = 1;
    int m_rowsPerPage = 1;
    int m_pagesAcross = 1;
    bool m_isUpward = false;
};

} // namespace

Printout printoutOf(PaperGrid grid)
{
    const QString title = grid.title;
    const auto pages = std::make_shared<const GridPages>(std::move(grid));
    return {.title = title,
            .pageCount = pages->count(),
            .drawing = [pages](QPainter& painter, const QRectF& /*sheet*/, int page) { pages->paint(painter, page); }};
}

} // namespace recre
