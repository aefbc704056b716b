#include "core/sheets/Xml.h"

#include "core/play/UserError.h"
#include "core/sheets/Sheet.h"

namespace recre::sheets {

bool Xml::advance()
{
    if (isEndDocument())
        return false;
    if (hasError() || readNext() == Invalid)
        throw UserError(Sheet::tr("le fichier est tronqué ou abîmé"));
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

} // namespace recre::sheets
