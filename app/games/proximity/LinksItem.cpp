#include "app/games/proximity/LinksItem.h"

#include "app/kit/theme/Appearance.h"

namespace recre::proximity {
namespace {

/// Blue comes last, because half of the tiles are blue.
constexpr std::array threadHues{Hue::Coral, Hue::Green, Hue::Violet, Hue::Pink, Hue::Blue};
/// With more threads than this, only their ends are drawn, as the lines would be unreadable.
constexpr int mostThreads = 16;

} // namespace

LinksItem::LinksItem(GridSize size) : m_size(size)
{
    setZValue(5);
    hide();
}

void LinksItem::setLinks(std::vector<Link> links)
{
    if (std::exchange(m_links, std::move(links)) != m_links)
        update();
    setVisible(!m_links.empty());
}

QColor LinksItem::colourOf(int index) const
{
    // Each top tile always has the same colour, if there are enough colours for every column.
    const int rank = m_size.width <= std::ssize(threadHues) ? m_links[index].top.x : index;
    return themeFor(ThemeId::Cahier).accent(threadHues[rank % threadHues.size()]);
}

QPointF LinksItem::endOf(int index, Cell bottom) const
{
    const auto reaches = [bottom](const Link& link) { return std::ranges::count(link.bottom, bottom) > 0; };
    const auto all = static_cast<qreal>(std::ranges::count_if(m_links, reaches));
    const auto before = static_cast<qreal>(std::count_if(m_links.begin(), m_links.begin() + index, reaches));
    return {bottom.x + 0.5 + (before - (all - 1) / 2) * std::min(0.34, 0.8 / all), bottom.y + 0.22};
}

void LinksItem::draw(QPainter& painter, const QRectF& rect) const
{
    const qreal side = rect.width() / m_size.width;
    const qreal width = std::clamp(side * 0.05, 2.0, 8.0);
    const qreal knot = std::min(side * 0.13, width * 3);
    const auto startOf = [side](const Link& link) { return QPointF(link.top.x + 0.5, 0.48) * side; };
    qsizetype threads = 0;
    for (const Link& link : m_links)
        threads += std::ssize(link.bottom);

    for (int index = 0; index < std::ssize(m_links) && threads <= mostThreads; ++index) {
        const QPointF start = startOf(m_links[index]);
        QPainterPath path;
        for (const Cell bottom : m_links[index].bottom) {
            const QPointF end = endOf(index, bottom) * side;
            const QPointF slack(0, (end.y() - start.y()) * 0.4);
            path.moveTo(start);
            path.cubicTo(start + slack, end - slack, end);
        }
        painter.strokePath(path, roundPen(theme().eye.fill, width * 1.8));
        painter.strokePath(path, roundPen(colourOf(index), width));
    }
    for (int index = 0; const Link& link : m_links) {
        const auto tie = [&](QPointF place, qreal radius) {
            fillDisc(painter, place, radius + width * 0.5, theme().eye.fill);
            fillDisc(painter, place, radius, colourOf(index));
        };
        tie(startOf(link), knot * 1.6);
        for (const Cell bottom : link.bottom)
            tie(endOf(index, bottom) * side, knot);
        ++index;
    }
}

} // namespace recre::proximity
