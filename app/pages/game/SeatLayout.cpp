#include "app/pages/game/SeatLayout.h"

#include "app/kit/theme/Appearance.h"

#include <vector>

namespace recre {
namespace {

/// A part to lay out, with its minimum and maximum length in ems.
struct Span {
    QRectF* place;
    qreal least;
    qreal most;
    bool isThere = true;
};

qreal total(const std::vector<Span>& spans, qreal Span::*bound)
{
    qreal sum = 0;
    for (const Span& span : spans)
        sum += span.isThere ? span.*bound : 0;
    return sum;
}

/// Divides `area` among `spans`, which all grow from `least` to `most` at the same rate. With less room they all
/// shrink; with more they spread out.
void share(const QRectF& area, Qt::Orientation way, std::vector<Span> spans)
{
    std::erase_if(spans, [](const Span& span) { return !span.isThere; });
    const qreal unit = em(100) / 100.0;
    const qreal room = (way == Qt::Vertical ? area.height() : area.width()) / unit;
    const qreal least = total(spans, &Span::least);
    const qreal most = total(spans, &Span::most);
    const qreal growth = std::clamp((room - least) / std::max(0.01, most - least), 0.0, 1.0);
    const qreal gap = std::clamp((room - most) / std::max(1.0, qreal(spans.size())), 0.0, 0.6);
    qreal start = std::max(0.0, room - most - gap * (qreal(spans.size()) - 1)) / 2;
    for (const Span& span : spans) {
        const qreal length = std::lerp(span.least, span.most, growth) * std::min(1.0, room / least);
        *span.place = way == Qt::Vertical
                          ? QRectF(area.left(), area.top() + start * unit, area.width(), length * unit)
                          : QRectF(area.left() + start * unit, area.top(), length * unit, area.height());
        start += length + gap;
    }
}

using Parts = SeatLayout::Parts;

std::vector<Span> column(SeatLayout& layout, qreal width, const Parts& parts)
{
    return {{&layout.face, 2.8, std::clamp(width * 0.85, 2.8, 13.0)},
            {&layout.name, 1.7, 3.6},
            {&layout.detail, 1.3, 1.7, parts.detail},
            {&layout.turnBadge, 1.8, 3.4, parts.turnBadge},
            {&layout.counters, 3.2, parts.counters > 1 && width < 12 ? 14 : 8.5, parts.counters > 0},
            {&layout.stars, 3.4, 5, parts.stars},
            {&layout.winnings, 2, 6.5, parts.winnings},
            {&layout.keys, 3.4, 5.5, parts.keyClusters > 0}};
}

/// Places the portrait at the left of `area`, and returns the rest of `area`.
QRectF placeFace(SeatLayout& layout, const QRectF& area, qreal widthShare)
{
    layout.face = {area.topLeft(), QSizeF(std::min(area.height(), area.width() * widthShare), area.height())};
    return area.adjusted(layout.face.width() + em(0.5), 0, 0, 0);
}

/// Lays out three rows: the name, the portrait with the small parts, then the score.
void layOutSquare(SeatLayout& layout, const QRectF& area, const Parts& parts, SeatLayout::Own own)
{
    QRectF middle;
    QRectF foot;
    share(area, Qt::Vertical,
          {{&layout.name, 1.7, 2.6}, {&middle, 4.8, 8}, {&foot, 3.2, parts.keyClusters > 0 ? 7.5 : 5.8}});
    share(placeFace(layout, middle, parts.stars ? 0.35 : 0.45), Qt::Vertical,
          {{&layout.detail, 1.3, 1.6, parts.detail && (own.detail || !own.keys)},
           {&layout.turnBadge, 1.8, 2.6, parts.turnBadge},
           {&layout.stars, 3.2, 4.5, parts.stars},
           {&layout.keys, 3.2, 5, own.keys}});
    share(foot, Qt::Horizontal,
          {{&layout.counters, 4.0 * parts.counters, 8.0 * parts.counters, parts.counters > 0},
           {&layout.winnings, 5, 11, parts.winnings}});
}

/// Lays out the portrait and the name, with the other parts to their right or below them.
void layOutWide(SeatLayout& layout, const QRectF& area, const Parts& parts)
{
    const qreal spare = std::max(0.0, area.height() / 2 - em(3.5));
    QRectF head;
    QRectF rest = area.adjusted(0, spare, 0, -spare);
    const bool hasTwoRows = area.height() >= em(area.width() < em(34) ? 6.5 : 11);
    if (hasTwoRows)
        share(area, Qt::Vertical, {{&head, 3.2, 8}, {&rest, 3.2, 6}});
    share(rest, Qt::Horizontal,
          {{&head, 8.5, 17, !hasTwoRows},
           {&layout.counters, 4.0 * parts.counters, 7.0 * parts.counters, parts.counters > 0},
           {&layout.stars, 7, 11, parts.stars},
           {&layout.winnings, 3, 10, parts.winnings},
           {&layout.keys, 4.4 * parts.keyClusters, 6.5 * parts.keyClusters, parts.keyClusters > 0}});
    layout.alignment = Qt::AlignLeft | Qt::AlignVCenter;
    share(placeFace(layout, head, 0.4), Qt::Vertical,
          {{&layout.name, 1.6, 3},
           {&layout.detail, 1.2, 1.7, parts.detail},
           {&layout.turnBadge, 1.6, 2.4, parts.turnBadge}});
}

} // namespace

SeatLayout SeatLayout::of(const QRectF& area, Parts parts, Own own)
{
    const bool sharesLine = parts.turnBadge && parts.detail && area.height() < em(20);
    parts.detail = parts.detail && !sharesLine;
    const QSizeF size = area.size() / em();
    SeatLayout layout;
    const std::vector<Span> spans = column(layout, size.width(), parts);
    // A narrow card has no room for the turn badge beside the portrait.
    const qreal leastRatio = parts.turnBadge && size.width() < 12 ? 1.1 : 1.45;
    if (size.height() >= size.width() * leastRatio ||
        (size.height() >= total(spans, &Span::least) * 1.5 && size.height() > size.width() * 0.7))
        share(area, Qt::Vertical, spans);
    else if (size.height() >= 8.6 && size.width() < 27 && (parts.turnBadge || parts.stars || parts.keyClusters > 0))
        layOutSquare(layout, area, parts, own);
    else
        layOutWide(layout, area, parts);
    if (sharesLine)
        layout.detail =
            layout.turnBadge.adjusted(0, layout.turnBadge.height() * 0.1, 0, -layout.turnBadge.height() * 0.1);
    return layout;
}

} // namespace recre
