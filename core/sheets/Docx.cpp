#include "core/sheets/Docx.h"

#include "core/sheets/DocumentBuilder.h"
#include "core/sheets/RichText.h"
#include "core/sheets/Xml.h"

#include <QRegularExpression>
#include <QSet>

namespace recre::sheets {
namespace {

class DocxReader {
public:
    explicit DocxReader(const QByteArray& part) : m_xml(part) {}

    Workbook read(const TextForm& chosen)
    {
        if (m_xml.find(u"body"))
            readBlocks(0);
        return m_document.finish(chosen.separator);
    }

private:
    struct Paragraph {
        QString text;
        bool isHeading = false;
    };
    struct RunStyle {
        Script script = Script::Normal;
        bool isHidden = false;
    };
    /// A cell that may be merged with those below it.
    struct OpenCell {
        int line = 0;
        int lastLine = 0;
    };

    /// Whether a property such as `vanish` is on, which it is unless its value says otherwise.
    bool isOn() const { return !QStringList{"0", "false", "off"}.contains(m_xml.attribute(u"val")); }

    /// Reads the body, or a text box.
    void readBlocks(int depth)
    {
        DocumentBuilder::checkDepth(depth);
        m_xml.forEachInside([&](QStringView name) {
            if (name == u"tbl")
                return readTable(depth + 1);
            if (name != u"p")
                return;
            if (const Paragraph paragraph = readParagraph(depth); paragraph.isHeading)
                m_document.addHeading(paragraph.text);
            else
                m_document.addParagraph(paragraph.text);
        });
    }

    Paragraph readParagraph(int depth)
    {
        static const QSet<QStringView> unseen{u"del", u"moveFrom", u"rt", u"Fallback", u"rPrChange"};
        RichText text;
        RunStyle style;
        bool isHeading = false;
        m_xml.forEachInside([&](QStringView name) {
            if (name == u"pPr") {
                isHeading = readIsHeading();
            } else if (name == u"r") {
                style = {};
            } else if (name == u"vertAlign") {
                style.script = scriptNamed(m_xml.attribute(u"val"));
            } else if (name == u"vanish") {
                style.isHidden = isOn();
            } else if (name == u"drawing" || name == u"pict") {
                readTextBoxes(depth + 1);
            } else if (name == u"oMath" || name == u"object") {
                text.appendUnreadable();
                m_xml.skipCurrentElement();
            } else if (unseen.contains(name)) {
                m_xml.skipCurrentElement();
            } else if (!style.isHidden) {
                appendContent(text, style.script);
            }
        });
        return {text.toString(), isHeading};
    }

    void readTextBoxes(int depth)
    {
        m_xml.forEachInside([&](QStringView name) {
            if (name == u"txbxContent")
                readBlocks(depth);
        });
    }

    void appendContent(RichText& text, Script script)
    {
        // Word turns a typed arrow into a character of Wingdings.
        static const QSet<QString> arrows{"F0E0", "F0E8", "F0AE", "F0F3"};
        const QStringView name = m_xml.name();
        if (name == u"t")
            text.append(m_xml.readElementText().replace(u'\uF0E0', u'→'), script);
        else if (name == u"tab")
            text.append(u"\t");
        else if (name == u"br" || name == u"cr")
            text.append(u"\n");
        else if (name == u"noBreakHyphen")
            text.append(u"-", script);
        else if (name == u"sym" && arrows.contains(m_xml.attribute(u"char").toUpper()))
            text.append(u"→");
        else if (name == u"sym")
            text.appendUnreadable();
    }

    bool readIsHeading()
    {
        static const QRegularExpression headingStyle("(?i)^(?:heading|title|subtitle|titre|sous-?titre)");
        bool isHeading = false;
        m_xml.forEachInside([&](QStringView name) {
            isHeading = isHeading || (name == u"pStyle" && m_xml.attribute(u"val").contains(headingStyle));
        });
        return isHeading;
    }

    void readTable(int depth)
    {
        DocumentBuilder::checkDepth(depth);
        SheetBuilder table;
        std::map<int, OpenCell> openCells;
        int line = 0;
        int column = 0;
        m_xml.forEachInside([&](QStringView name) {
            if (name == u"tr") {
                ++line;
                column = 0;
            } else if (name == u"tblHeader" && isOn()) {
                table.markHeader(line);
            } else if (name == u"gridBefore") {
                column = span();
            } else if (name == u"tc") {
                const auto [text, width, continues] = readCell(depth);
                if (continues && openCells.contains(column))
                    openCells[column].lastLine = line;
                else if (const auto above = std::exchange(openCells[column], {line, line}); above.lastLine > above.line)
                    table.merge(above.line, column, above.lastLine);
                table.put(line, column, text);
                column = std::min(column + width, Sheet::maxColumns);
            }
        });
        for (const auto& [index, cell] : openCells)
            table.merge(cell.line, index, cell.lastLine);
        m_document.addTable(table);
    }

    int span() const { return std::clamp(m_xml.attribute(u"val").toInt(), 0, Sheet::maxColumns); }

    struct TableCell {
        QString text;
        int width = 1;
        /// Whether it is the lower part of the cell above.
        bool continues = false;
    };

    TableCell readCell(int depth)
    {
        TableCell cell;
        m_xml.forEachInside([&](QStringView name) {
            if (name == u"gridSpan")
                cell.width = std::max(1, span());
            else if (name == u"vMerge")
                cell.continues = m_xml.attribute(u"val") != "restart";
            else if (name == u"tcPrChange")
                m_xml.skipCurrentElement();
            else if (name == u"tbl")
                readTable(depth + 1);
            else if (name == u"p")
                cell.text += readParagraph(depth).text + ' ';
        });
        return cell;
    }

    Xml m_xml;
    DocumentBuilder m_document;
};

} // namespace

std::optional<QString> docxPartOf(const ZipReader& zip)
{
    // Word for the web numbers it.
    static const QRegularExpression mainPart(R"(\Aword/document\d?\.xml\z)");
    const QStringList found = zip.names().filter(mainPart);
    return found.isEmpty() ? std::nullopt : std::optional(found.front());
}

Workbook readDocx(const QByteArray& part, const TextForm& chosen)
{
    return DocxReader(part).read(chosen);
}

} // namespace recre::sheets
