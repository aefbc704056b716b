#include "core/sheets/OpenDocument.h"

#include "core/sheets/DocumentBuilder.h"
#include "core/sheets/RichText.h"

#include <QHash>
#include <QSet>

namespace recre::sheets {
namespace {

class OpenDocumentReader {
public:
    explicit OpenDocumentReader(Xml& xml) : m_xml(xml) {}

    std::optional<Workbook> read(const TextForm& chosen)
    {
        std::optional<Workbook> book;
        m_xml.forEachInside([&](QStringView name) {
            if (name == u"style") {
                readStyle();
            } else if (name == u"spreadsheet") {
                book = readWorkbook();
            } else if (name == u"text") {
                readBlocks(0);
                book = m_document.finish(chosen.separator);
            } else if (name != u"styles" && name != u"automatic-styles" && name != u"body") {
                m_xml.skipCurrentElement();
            }
        });
        return book;
    }

private:
    /// A cap on row and column numbers: beyond any real sheet, and small enough to add without overflow.
    static constexpr int maxIndex = 1 << 24;

    struct Style {
        Script script = Script::Normal;
        bool isHidden = false;
        bool isHeading = false;
    };
    struct TableCell {
        int column = 0;
        int repeats = 1;
        int height = 1;
        QString text;
        bool isUnsavedFormula = false;
    };

    int count(QStringView attribute) const { return std::clamp(m_xml.attribute(attribute).toInt(), 1, maxIndex); }
    Style style() const { return m_styles.value(m_xml.attribute(u"style-name")); }
    bool isCollapsed() const { return QStringList{"collapse", "filter"}.contains(m_xml.attribute(u"visibility")); }
    static bool isTitleStyle(const QString& name) { return name == "Title" || name == "Subtitle"; }

    void readStyle()
    {
        Style& style = m_styles[m_xml.attribute(u"name")];
        style.isHeading = isTitleStyle(m_xml.attribute(u"parent-style-name"));
        m_xml.forEachInside([&](QStringView /*name*/) {
            // A position is a word or a percentage of the height, before the size of the characters.
            const QString position = m_xml.attribute(u"text-position");
            const double rise = position.section('%', 0, 0).toDouble();
            if (!position.isEmpty())
                style.script = rise > 0 ? Script::Raised : rise < 0 ? Script::Lowered : scriptNamed(position);
            style.isHidden = style.isHidden || QStringList{"false", "none"}.contains(m_xml.attribute(u"display"));
        });
    }

    Workbook readWorkbook()
    {
        Workbook book;
        m_xml.forEachInside([&](QStringView name) {
            if (name == u"table" && !style().isHidden && m_xml.attribute(u"display") != "false") {
                SheetBuilder sheet(m_xml.attribute(u"name"));
                readTable(sheet, 0);
                book.add(sheet.finish());
                return;
            }
            if (name == u"table")
                book.addHidden(m_xml.attribute(u"name"));
            m_xml.skipCurrentElement();
        });
        return book;
    }

    /// Reads the body of a text, or a text box.
    void readBlocks(int depth)
    {
        DocumentBuilder::checkDepth(depth);
        m_xml.forEachInside([&](QStringView name) {
            if (name == u"table")
                readDocumentTable(depth + 1);
            else if (name == u"h" ||
                     (name == u"p" && (style().isHeading || isTitleStyle(m_xml.attribute(u"style-name")))))
                m_document.addHeading(readParagraph(depth));
            else if (name == u"p")
                m_document.addParagraph(readParagraph(depth));
            else if (isAside(name) || (name == u"section" && m_xml.attribute(u"display") == "none"))
                m_xml.skipCurrentElement();
        });
    }

    /// Whether an element holds text that is not part of the page's own, such as a comment.
    static bool isAside(QStringView name)
    {
        static const QSet<QStringView> names{
            u"annotation", u"note", u"tracked-changes", u"table-of-content", u"ruby-text", u"image",
            u"title",      u"desc", u"shapes",          u"custom-shape",     u"forms"};
        return names.contains(name);
    }

    QString readParagraph(int depth)
    {
        RichText text;
        // The style of each element that is open.
        std::vector<Style> open{style()};
        while (!open.empty() && m_xml.advance()) {
            if (m_xml.isCharacters() && !open.back().isHidden)
                text.append(m_xml.text().toString().replace('\n', ' '), open.back().script);
            else if (m_xml.isEndElement())
                open.pop_back();
            else if (m_xml.isStartElement() && !readInParagraph(text, depth))
                open.push_back(m_xml.name() == u"span" ? style() : open.back());
            DocumentBuilder::checkDepth(std::ssize(open));
        }
        return text.toString();
    }

    /// Reads to its end an element that holds none of the paragraph's characters. False for any other.
    bool readInParagraph(RichText& text, int depth)
    {
        const QStringView name = m_xml.name();
        if (name == u"text-box") {
            readBlocks(depth + 1);
            return true;
        }
        if (name == u"s")
            text.append(QString(std::min(count(u"c"), 2), ' '));
        else if (name == u"tab" || name == u"line-break")
            text.append(name == u"tab" ? u"\t" : u"\n");
        else if (name == u"object")
            text.appendUnreadable();
        else if (!isAside(name))
            return false;
        m_xml.skipCurrentElement();
        return true;
    }

    void readDocumentTable(int depth)
    {
        SheetBuilder table;
        readTable(table, depth);
        m_document.addTable(table);
    }

    void readTable(SheetBuilder& table, int depth)
    {
        DocumentBuilder::checkDepth(depth);
        int line = 1;
        int column = 0;
        m_xml.forEachInside([&](QStringView name) {
            if (name == u"table-column") {
                const int first = std::exchange(column, std::min(column + count(u"number-columns-repeated"), maxIndex));
                if (isCollapsed())
                    table.hideColumns(first, column - 1);
            } else if (name == u"table-header-rows" && depth > 0) {
                table.markHeader(line);
            } else if (name == u"table-row") {
                const int first = std::exchange(line, std::min(line + count(u"number-rows-repeated"), maxIndex));
                readRows(table, first, line, depth);
            } else if (isAside(name)) {
                m_xml.skipCurrentElement();
            }
        });
    }

    /// Reads a row, which stands for each line from `first` to the one before `end`.
    void readRows(SheetBuilder& table, int first, int end, int depth)
    {
        const bool isHidden = isCollapsed();
        std::vector<TableCell> cells;
        int column = 0;
        m_xml.forEachInside([&](QStringView name) {
            if (name != u"table-cell" && name != u"covered-table-cell")
                return;
            const TableCell cell = readCell(column, depth);
            if (cell.isUnsavedFormula)
                table.report(SheetBuilder::Problem::UnsavedFormula, first, column);
            if (!cell.text.isEmpty())
                cells.push_back(cell);
            column = std::min(column + cell.repeats, maxIndex);
        });
        for (int line = first; line < end && !cells.empty() && !table.isRefused(); ++line) {
            if (isHidden)
                table.hideLine(line);
            for (const TableCell& cell : cells) {
                for (int index = cell.column; index < cell.column + cell.repeats && !table.isRefused(); ++index)
                    table.put(line, index, cell.text);
                if (cell.height > 1)
                    table.merge(line, cell.column, line + cell.height - 1);
            }
        }
    }

    TableCell readCell(int column, int depth)
    {
        TableCell cell{column, count(u"number-columns-repeated"), count(u"number-rows-spanned")};
        const bool isBlank = m_xml.name() == u"covered-table-cell" ||
                             std::ranges::any_of(m_xml.attributes(), [](const QXmlStreamAttribute& attribute) {
                                 return attribute.name() == u"value-type" && attribute.value() == u"error";
                             });
        const bool hasFormula = !m_xml.attribute(u"formula").isEmpty();
        const QString value = m_xml.attribute(u"value") + m_xml.attribute(u"string-value");
        QStringList paragraphs;
        m_xml.forEachInside([&](QStringView name) {
            if (name == u"p" || name == u"h")
                paragraphs << readParagraph(depth);
            else if (name == u"table")
                readDocumentTable(depth + 1);
            else if (isAside(name) || name == u"frame")
                m_xml.skipCurrentElement();
        });
        cell.text = isBlank ? QString() : paragraphs.isEmpty() ? value : paragraphs.join(' ').trimmed();
        cell.isUnsavedFormula = hasFormula && paragraphs.isEmpty() && value.isEmpty();
        return cell;
    }

    Xml& m_xml;
    QHash<QString, Style> m_styles;
    DocumentBuilder m_document;
};

} // namespace

std::optional<Workbook> readOpenDocument(Xml& xml, const TextForm& chosen)
{
    return OpenDocumentReader(xml).read(chosen);
}

} // namespace recre::sheets
