#include "core/sheets/Ods.h"

#include <algorithm>
#include <vector>

namespace recre::sheets {
namespace {

/// A cap on row and column numbers: beyond any real sheet, and small enough to add without overflow.
constexpr int maxOdsIndex = 1 << 24;

struct OdsCell {
    int column = 0;
    int count = 1;
    QString text;
};

int repeatCount(const Xml& xml, QStringView attribute)
{
    return std::clamp(xml.attribute(attribute).toInt(), 1, maxOdsIndex);
}

QString shownText(Xml& xml)
{
    const bool isError = std::ranges::any_of(xml.attributes(), [](const QXmlStreamAttribute& attribute) {
        return attribute.name() == u"value-type" && attribute.value() == u"error";
    });
    const QString value = xml.attribute(u"value");
    QString text;
    for (int depth = 0; depth >= 0 && xml.advance();) {
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isEndElement()) {
            --depth;
        } else if (xml.isStartElement() && depth == 0 && xml.name() != u"p") {
            // A comment or a picture.
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            ++depth;
            if (xml.name() == u"p" || xml.name() == u"s" || xml.name() == u"tab" || xml.name() == u"line-break")
                text += ' ';
        }
    }
    text = text.trimmed();
    return isError ? QString() : text.isEmpty() ? value : text;
}

std::vector<OdsCell> filledCells(Xml& xml)
{
    std::vector<OdsCell> cells;
    int column = 0;
    xml.forEachInside([&](QStringView) {
        const int count = repeatCount(xml, u"number-columns-repeated");
        if (const QString text = shownText(xml); !text.isEmpty())
            cells.push_back({column, count, text});
        column = std::min(column + count, maxOdsIndex);
    });
    return cells;
}

} // namespace

Sheet readOds(Xml& xml)
{
    Sheet sheet;
    if (!xml.find(u"table"))
        return sheet;
    int line = 1;
    xml.forEachInside([&](QStringView name) {
        if (name != u"table-row")
            return;
        const int end = std::min(line + repeatCount(xml, u"number-rows-repeated"), maxOdsIndex);
        const std::vector<OdsCell> cells = filledCells(xml);
        for (; line < end && !cells.empty(); ++line) {
            for (const auto& [first, count, text] : cells) {
                for (int column = first; column < first + count; ++column)
                    sheet.put(line, column, text);
            }
        }
        line = end;
    });
    if (xml.find(u"table"))
        sheet.notes << Sheet::tr("Seule la première feuille du classeur est lue.");
    return sheet;
}

} // namespace recre::sheets
