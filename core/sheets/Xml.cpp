#include "core/sheets/Xml.h"

#include "core/sheets/Sheet.h"

namespace recre::sheets {

bool Xml::advance()
{
    if (isEndDocument())
        return false;
    if (hasError() || readNext() == Invalid)
        refuseAsDamaged();
    return !isEndDocument();
}

bool Xml::find(QStringView element)
{
    while (advance()) {
        if (isStartElement() && name() == element)
            return true;
    }
    return false;
}

QString Xml::attribute(QStringView name) const
{
    for (const QXmlStreamAttribute& attribute : attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

bool Xml::isSet(QStringView name) const
{
    const QString value = attribute(name);
    return value == "1" || value == "true";
}

} // namespace recre::sheets
