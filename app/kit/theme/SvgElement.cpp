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
        return {};
    QXmlStreamReader reader(&file);
    reader.setNamespaceProcessing(false);
    return reader.readNextStartElement() ? readElement(reader) : SvgElement{};
}

SvgElement* SvgElement::find(const QString& id)
{
    if (attributes.value(QLatin1String("id")) == id)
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
