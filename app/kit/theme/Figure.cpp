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

void clearWaitingFace(SvgElement& element)
{
    if (element.attribute("class") == "expressive")
        element.setAttribute("display", "inline");
    std::erase_if(element.children, [](const SvgElement& child) { return child.attribute("class") == "waiting"; });
    for (SvgElement& child : element.children)
        clearWaitingFace(child);
}

/// Moves each part whose id starts with `prefix` into the group that the rest of its id names.
void fitParts(SvgElement& drawing, std::vector<SvgElement> parts, const QString& prefix = {})
{
    for (SvgElement& part : parts) {
        const QString id = part.attribute("id");
        if (id.startsWith(prefix))
            drawing.fill(id.mid(prefix.size()), std::move(part.children));
    }
}

void makeSilhouette(SvgElement& element, const QString& colour, qreal border)
{
    for (SvgElement& child : element.children)
        makeSilhouette(child, colour, border);
    if (!element.children.empty())
        return;
    if (element.attribute("fill") != "none")
        element.setAttribute("fill", colour);
    element.setAttribute("stroke", colour);
    element.setAttribute("stroke-width", QString::number(element.attribute("stroke-width").toDouble() + 2 * border));
    element.setAttribute("stroke-linejoin", "round");
    element.setAttribute("stroke-linecap", "round");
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

QByteArray silhouetteSvg(const QString& art, const QColor& colour, qreal border)
{
    SvgElement drawing = SvgElement::fromArt(art);
    makeSilhouette(drawing, colour.name(), border);
    return drawing.toSvg();
}

} // namespace recre
