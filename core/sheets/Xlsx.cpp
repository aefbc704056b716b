#include "core/sheets/Xlsx.h"

#include "core/sheets/NumberFormat.h"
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
    QString text;
    xml.forEachInside([&](QStringView name) {
        if (name == u"t")
            text += xml.readElementText();
        else if (name == u"rPh")
            xml.skipCurrentElement();
    });
    return text.replace(escapedControl, " ");
}

/// The column index of a cell reference such as `AB12`; -1 if there is none.
int columnOf(const QString& reference)
{
    int number = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter >= 'A' && letter <= 'Z')
            number = number * 26 + letter.unicode() - 'A' + 1;
    }
    return number - 1;
}

class Workbook {
public:
    explicit Workbook(ZipReader& zip) : m_zip(zip)
    {
        readSheetList();
        Xml links(part("xl/_rels/workbook.xml.rels"));
        while (links.find(u"Relationship")) {
            const QString path = QDir::cleanPath(QDir("/xl").filePath(links.attribute(u"Target"))).mid(1);
            m_paths[links.attribute(u"Id")] = path;
            m_paths[links.attribute(u"Type").section('/', -1)] = path;
        }
        if (const QString path = m_paths.value("sharedStrings"); zip.contains(path))
            readTexts(path);
        if (const QString path = m_paths.value("styles"); zip.contains(path))
            readFormats(path);
    }

    Sheet firstSheet()
    {
        Sheet sheet;
        Xml xml(part(m_paths.value(m_sheetIds.value(0), "xl/worksheets/sheet1.xml")));
        for (int line = 0; xml.find(u"row");) {
            constexpr int lastLine = 1 << 24;
            line = std::max(line + 1, std::min(xml.attribute(u"r").toInt(), lastLine));
            int column = -1;
            xml.forEachInside([&](QStringView name) {
                if (name == u"c") {
                    column = std::max(column + 1, columnOf(xml.attribute(u"r")));
                    sheet.put(line, column, shownCell(xml));
                }
            });
        }
        if (m_sheetIds.size() > 1)
            sheet.notes << Sheet::tr("Seule la première feuille du classeur est lue.");
        return sheet;
    }

private:
    QByteArray part(const QString& path) { return m_zip.read(path, Sheet::maxMegabytes); }

    void readSheetList()
    {
        Xml xml(part(xlsxWorkbook));
        xml.forEachInside([&](QStringView name) {
            if (name == u"workbookPr" && QStringList{"1", "true"}.contains(xml.attribute(u"date1904")))
                m_epoch = QDate(1904, 1, 1);
            if (name == u"sheet" && !xml.attribute(u"state").contains("hidden", Qt::CaseInsensitive))
                m_sheetIds << xml.attribute(u"id");
        });
    }

    void readTexts(const QString& path)
    {
        for (Xml xml(part(path)); xml.find(u"si");)
            m_texts << runsOf(xml);
    }

    void readFormats(const QString& path)
    {
        QHash<int, QString> codes;
        Xml xml(part(path));
        xml.forEachInside([&](QStringView name) {
            const int id = xml.attribute(u"numFmtId").toInt();
            if (name == u"numFmt")
                codes[id] = xml.attribute(u"formatCode");
            else if (name == u"xf")
                m_formats << codes.value(id, builtInFormat(id));
            else if (name == u"cellStyleXfs")
                xml.skipCurrentElement();
        });
    }

    QString shownCell(Xml& xml) const
    {
        const QString type = xml.attribute(u"t");
        const QString format = m_formats.value(xml.attribute(u"s").toInt());
        QString value;
        xml.forEachInside([&](QStringView name) {
            if (name == u"v")
                value = xml.readElementText();
            else if (name == u"is")
                value = runsOf(xml);
        });
        if (value.isEmpty() || type == "e")
            return {};
        if (type == "s")
            return m_texts.value(value.toInt());
        if (type == "b")
            return value == "1" ? Sheet::tr("VRAI") : Sheet::tr("FAUX");
        return type.isEmpty() || type == "n" ? formatNumber(value.toDouble(), format, m_epoch) : value;
    }

    ZipReader& m_zip;
    QStringList m_sheetIds;
    /// The paths of the workbook's parts, keyed both by relationship id and by relationship type.
    QHash<QString, QString> m_paths;
    QStringList m_texts;
    /// The number format codes, indexed by cell style.
    QStringList m_formats;
    QDate m_epoch{1899, 12, 30};
};

} // namespace

Sheet readXlsx(ZipReader& zip)
{
    return Workbook(zip).firstSheet();
}

} // namespace recre::sheets
