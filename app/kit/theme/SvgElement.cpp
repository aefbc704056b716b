#include "app/kit/theme/SvgElement.h"

#include "app/kit/theme/Painting.h"

#include <QFile>

namespace recre {
namespace {

SvgElement readElement(QXmlStreamReader& reader)
{
    SvgElement element{reader.name().toString(), reader.attributes(), {}};
    while (reader.readNextStartElement())
        element.children.push_back(readElement(reader));
    return element;
}

void writeElement(QXmlStreamWriter& writer, const SvgElement& element)
{
    writer.writeStartElement(element.name);
    writer.writeAttributes(element.attributes);
    for (const SvgElement& child : element.children)
        writeElement(writer, child);
    writer.writeEndElement();
}

} // namespace

SvgElement SvgElement::fromArt(const QString& art)
{
    QFile file(artPath(art));
    if (!file.open(QIODevice::ReadOnly))
        return {"svg", {}, {}};
    QXmlStreamReader reader(&file);
    reader.setNamespaceProcessing(false);
    reader.readNextStartElement();
    return readElement(reader);
}

QString SvgElement::attribute(const char* key) const
{
    return attributes.value(QLatin1String(key)).toString();
}

void SvgElement::setAttribute(const char* key, const QString& value)
{
    attributes.removeIf([key](const QXmlStreamAttribute& old) { return old.qualifiedName() == QLatin1String(key); });
    attributes.append(QLatin1String(key), value);
}

SvgElement* SvgElement::find(const QString& id)
{
    if (attribute("id") == id)
        return this;
    for (SvgElement& child : children) {
        if (SvgElement* found = child.find(id))
            return found;
    }
    return nullptr;
}

void SvgElement::fill(const QString& id, std::vector<SvgElement> content)
{
    if (SvgElement* element = find(id))
        element->children = std::move(content);
}

QByteArray SvgElement::toSvg() const
{
    QString text;
    QXmlStreamWriter writer(&text);
    writeElement(writer, *this);
    return text.toUtf8();
}

} // namespace recre
