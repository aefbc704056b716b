#include "core/sheets/Kvtml.h"

#include "core/sheets/CleanWord.h"
#include "core/sheets/SheetBuilder.h"

namespace recre::sheets {
namespace {

/// Only a direct child counts: conjugations and plurals have a `text` too.
QString childText(Xml& xml, QStringView child)
{
    QString text;
    xml.forEachInside([&](QStringView name) {
        if (name == child)
            text = xml.readElementText(Xml::SkipChildElements);
        else
            xml.skipCurrentElement();
    });
    return text;
}

} // namespace

Sheet readKvtml(Xml& xml)
{
    SheetBuilder builder;
    QMap<int, QString> languages;
    int line = 0;
    int next = 0;
    const auto takeColumn = [&] {
        bool isNumbered = false;
        const int id = xml.attribute(u"id").toUShort(&isNumbered);
        next = (isNumbered ? id : next) + 1;
        return next - 1;
    };
    xml.forEachInside([&](QStringView name) {
        if (name == u"entry" || name == u"e") {
            ++line;
            next = 0;
        } else if (name == u"identifier") {
            const int column = takeColumn();
            languages[column] = cleanWord(childText(xml, u"name"));
        } else if (name == u"translation") {
            const int column = takeColumn();
            builder.put(line, column, childText(xml, u"text"));
        } else if (name == u"o" || name == u"t") {
            builder.put(line, next++, xml.readElementText(Xml::SkipChildElements));
        } else if (name != u"entries" && name != u"identifiers") {
            // Lessons and word types name entries again.
            xml.skipCurrentElement();
        }
    });
    Sheet sheet = builder.finish();
    sheet.columnNames = languages;
    return sheet;
}

} // namespace recre::sheets
