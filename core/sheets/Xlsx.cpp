#include "core/sheets/Xlsx.h"

#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sheets/CellFormats.h"
#include "core/sheets/RichText.h"
#include "core/sheets/Xml.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace recre::sheets {
namespace {

/// Joins the runs of a rich text, without the phonetic guides that Japanese puts above them.
QString runsOf(Xml& xml)
{
    static const QRegularExpression escapedControl("_x00[01][[:xdigit:]]_");
    RichText text;
    Script script = Script::Normal;
    xml.forEachInside([&](QStringView name) {
        if (name == u"r")
            script = Script::Normal;
        else if (name == u"vertAlign")
            script = scriptNamed(xml.attribute(u"val"));
        else if (name == u"t")
            text.append(xml.readElementText().replace(escapedControl, " "), script);
        else if (name == u"rPh")
            xml.skipCurrentElement();
    });
    return text.toString();
}

/// The place of a reference such as `AB12`. Its column is -1 if there is none.
CellFormats::Cell cellAt(QStringView reference)
{
    int number = 0;
    qsizetype letters = 0;
    for (; letters < std::min<qsizetype>(3, reference.size()) && reference[letters] >= 'A' && reference[letters] <= 'Z';
         ++letters)
        number = number * 26 + reference[letters].unicode() - 'A' + 1;
    return {reference.sliced(letters).toInt(), number - 1};
}

class XlsxReader {
public:
    explicit XlsxReader(ZipReader& zip) : m_zip(zip) {}

    Workbook read()
    {
        for (Xml links(part("xl/_rels/workbook.xml.rels")); links.find(u"Relationship");) {
            const QString path = QDir::cleanPath(QDir("/xl").filePath(links.attribute(u"Target"))).mid(1);
            m_paths[links.attribute(u"Id")] = path;
            m_paths[links.attribute(u"Type").section('/', -1)] = path;
        }
        if (const QString path = m_paths.value("sharedStrings"); m_zip.contains(path))
            readTexts(path);
        if (const QString path = m_paths.value("styles"); m_zip.contains(path))
            readFormats(path);

        Workbook book;
        Xml xml(part(xlsxWorkbook));
        xml.forEachInside([&](QStringView name) {
            if (name == u"fileVersion" && xml.attribute(u"appName") == "Calc")
                m_formats.setDateSystem(DateSystem::From1900);
            else if (name == u"workbookPr" && xml.isSet(u"date1904"))
                m_formats.setDateSystem(DateSystem::From1904);
            else if (name == u"sheet" && xml.attribute(u"state").contains("hidden", Qt::CaseInsensitive))
                book.addHidden(xml.attribute(u"name"));
            else if (name == u"sheet")
                book.add(
                    readSheet(xml.attribute(u"name"), m_paths.value(xml.attribute(u"id"), "xl/worksheets/sheet1.xml")));
        });
        return book;
    }

private:
    QByteArray part(const QString& path)
    {
        constexpr int maxTotalMegabytes = 2 * Workbook::maxMegabytes;
        const QByteArray bytes = m_zip.read(path, Workbook::maxMegabytes);
        if (m_unpacked += bytes.size(); m_unpacked > maxTotalMegabytes * Files::megabyte)
            throw UserError(
                Sheet::tr("une fois décompressé, le classeur dépasse la limite de %1 Mo").arg(maxTotalMegabytes));
        return bytes;
    }

    void readTexts(const QString& path)
    {
        for (Xml xml(part(path)); xml.find(u"si");)
            m_texts << runsOf(xml);
    }

    void readFormats(const QString& path)
    {
        Xml xml(part(path));
        xml.forEachInside([&](QStringView name) {
            if (name == u"numFmt")
                m_formats.addCode(xml.attribute(u"numFmtId").toInt(), xml.attribute(u"formatCode"));
            else if (name == u"xf")
                m_formats.addStyle(xml.attribute(u"numFmtId").toInt());
            else if (name == u"cellStyleXfs" || name == u"dxfs")
                xml.skipCurrentElement();
        });
    }

    Sheet readSheet(const QString& name, const QString& path)
    {
        constexpr int lastLine = 1 << 24;
        SheetBuilder sheet(name);
        Xml xml(part(path));
        CellFormats::Cell cell;
        while (!sheet.isRefused() && xml.advance()) {
            const QStringView element = xml.isStartElement() ? xml.name() : QStringView();
            if (element == u"c") {
                cell.column = std::max(cell.column + 1, cellAt(xml.attribute(u"r")).column);
                cell.style = xml.attribute(u"s").toInt();
                readCell(xml, sheet, cell);
            } else if (element == u"row") {
                cell = {std::max(cell.line + 1, std::min(xml.attribute(u"r").toInt(), lastLine)), -1};
                if (xml.isSet(u"hidden") || xml.attribute(u"ht") == "0")
                    sheet.hideLine(cell.line);
            } else if (element == u"col" && (xml.isSet(u"hidden") || xml.attribute(u"width") == "0")) {
                sheet.hideColumns(xml.attribute(u"min").toUShort() - 1, xml.attribute(u"max").toUShort() - 1);
            } else if (element == u"mergeCell") {
                const QString range = xml.attribute(u"ref");
                const CellFormats::Cell first = cellAt(range.section(':', 0, 0));
                sheet.merge(first.line, first.column, cellAt(range.section(':', 1)).line);
            } else if (element == u"extLst" || element == u"AlternateContent" || element == u"anchor") {
                // Controls and drawings, whose places are in elements named `row` too.
                xml.skipCurrentElement();
            }
        }
        return sheet.finish();
    }

    void readCell(Xml& xml, SheetBuilder& sheet, CellFormats::Cell cell) const
    {
        const QString type = xml.attribute(u"t");
        std::optional<QString> saved;
        bool hasFormula = false;
        xml.forEachInside([&](QStringView name) {
            if (name == u"v")
                saved = xml.readElementText();
            else if (name == u"is")
                saved = runsOf(xml);
            else if (name == u"f")
                hasFormula = true;
        });
        const QString value = saved.value_or(QString());
        if (hasFormula && value.isEmpty() && !(saved && type == "str"))
            sheet.report(SheetBuilder::Problem::UnsavedFormula, cell.line, cell.column);
        if (value.isEmpty() || type == "e")
            return;
        if (type == "b")
            CellFormats::putTruth(sheet, cell, value == "1" || value == "true");
        else if (type == "d")
            m_formats.putDate(sheet, cell, value);
        else if (type.isEmpty() || type == "n")
            m_formats.putNumber(sheet, cell, value.toDouble());
        else
            m_formats.putText(sheet, cell, type == "s" ? m_texts.value(value.toInt()) : value);
    }

    ZipReader& m_zip;
    qint64 m_unpacked = 0;
    /// The paths of the workbook's parts, keyed both by relationship id and by relationship type.
    QHash<QString, QString> m_paths;
    QStringList m_texts;
    CellFormats m_formats;
};

} // namespace

Workbook readXlsx(ZipReader& zip)
{
    return XlsxReader(zip).read();
}

} // namespace recre::sheets
