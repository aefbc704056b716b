#include "app/kit/theme/Figure.h"

#include "app/kit/theme/SvgElement.h"

#include <array>

namespace recre {
namespace {

QString expressionId(Expression expression)
{
    constexpr std::array ids{"waiting", "thinking", "delighted", "dismayed", "proud"};
    return ids[static_cast<std::size_t>(expression)];
}

bool hasClass(const SvgElement& element, const char* name)
{
    return element.attributes.value(QLatin1String("class")) == QLatin1String(name);
}

void clearWaitingFace(SvgElement& element)
{
    if (hasClass(element, "expressive"))
        element.attributes.removeIf(
            [](const QXmlStreamAttribute& attribute) { return attribute.qualifiedName() == u"display"; });
    std::erase_if(element.children, [](const SvgElement& child) { return hasClass(child, "waiting"); });
    for (SvgElement& child : element.children)
        clearWaitingFace(child);
}

/// Moves each part whose id starts with `prefix` into the group that the rest of its id names.
void fitParts(SvgElement& drawing, std::vector<SvgElement> parts, const QString& prefix = {})
{
    for (SvgElement& part : parts) {
        const QString id = part.attributes.value(QLatin1String("id")).toString();
        if (id.startsWith(prefix))
            drawing.fill(id.mid(prefix.size()), std::move(part.children));
    }
}

} // namespace

QByteArray figureSvg(const QString& art, Expression expression, Hat hat)
{
    SvgElement figure = SvgElement::fromArt(art);
    if (hat != Hat::None)
        figure.fill("hat", SvgElement::fromArt(idOf(hat)).children);
    if (expression == Expression::Waiting)
        return figure.toSvg();

    SvgElement drawing = SvgElement::fromArt("expressions/" + expressionId(expression));
    clearWaitingFace(figure);
    fitParts(figure, std::move(drawing.find("parts")->children));
    drawing.fill("figure", std::move(figure.children));
    fitParts(drawing, SvgElement::fromArt("characters/" + art.section('/', -1)).children,
             expressionId(expression) + '-');
    return drawing.toSvg();
}

} // namespace recre
