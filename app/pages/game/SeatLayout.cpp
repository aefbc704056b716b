#include "app/pages/game/SeatLayout.h"

#include "app/kit/theme/Appearance.h"

#include <vector>

namespace recre {
namespace {

/// In ems.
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

/// Each grows from its least to its most at the same pace. Short of that they all shrink; beyond it they spread out.
void share(const QRectF& area, Qt::Orientation way, std::vector<Span> spans)
{
    std::erase_if(spans, [](const Span& span) { return !span.isThere; });
    const qreal unit = em(100) / 100.0;
    const qreal room = (way == Qt::Vertical ? area.height() : area.width()) / unit;
    const qreal least = total(spans, &Span::least);
    const qreal most = total(spans, &Span::most);
    const qreal growth = std::clamp((room - least) / std::max(0.01, most - least), 0.0, 1.0);
    const qreal gap = std::clamp((room - most) / qreal(spans.size()), 0.0, 0.6);
    qreal start = std::max(0.0, room - most - gap * qreal(spans.size() - 1)) / 2;
    for (const Span& span : spans) {
        const qreal length = std::lerp(span.least, span.most, growth) * std::min(1.0, room / least);
        *span.place = way == Qt::Vertical
                          ? QRectF(area.left(), area.top() + start * unit, area.width(), length * unit)
                          : QRectF(area.left() + start * unit, area.top(), length * unit, area.height());
        start += length + gap;
    }
}

void placeHead(SeatLayout& layout, const QRectF& area, const SeatLayout::Parts& parts)
{
    const qreal side = std::min(area.height(), area.width() * 0.38);
    layout.face = {area.topLeft(), QSizeF(side, area.height())};
    layout.alignment = Qt::AlignLeft | Qt::AlignVCenter;
    share(area.adjusted(side + em(0.5), 0, 0, 0), Qt::Vertical,
          {{&layout.name, 1.6, 3}, {&layout.detail, 1.2, 1.7, parts.detail}, {&layout.call, 1.6, 2.4, parts.call}});
}

SeatLayout layOut(const QRectF& area, const SeatLayout::Parts& parts)
{
    SeatLayout layout;
    const qreal width = area.width() / em();
    const qreal height = area.height() / em();
    const std::vector<Span> column{{&layout.face, 2.8, std::clamp(width * 0.85, 2.8, 13.0)},
                                   {&layout.name, 1.7, 3.6},
                                   {&layout.detail, 1.3, 1.7, parts.detail},
                                   {&layout.call, 1.8, 3.4, parts.call},
                                   {&layout.counters, 3.2, parts.counters > 1 ? 6 : 8.5, parts.counters > 0},
                                   {&layout.stars, 3.4, 5, parts.stars},
                                   {&layout.winnings, 2, 6.5, parts.winnings},
                                   {&layout.keys, 3.4, 5.5, parts.keyClusters > 0}};
    if (height >= width * 1.2 || (height >= total(column, &Span::least) * 1.6 && height > width * 0.7)) {
        share(area, Qt::Vertical, column);
        return layout;
    }
    QRectF head;
    QRectF rest = area;
    const bool hasTwoRows = height >= (width < 34 ? 6.5 : 11);
    if (hasTwoRows)
        share(area, Qt::Vertical, {{&head, 3.2, 8}, {&rest, 3.2, 6}});
    else
        rest = area.adjusted(0, std::max(0.0, area.height() / 2 - em(3.5)), 0,
                             -std::max(0.0, area.height() / 2 - em(3.5)));
    share(rest, Qt::Horizontal,
          {{&head, 8.5, 17, !hasTwoRows},
           {&layout.counters, 4.0 * parts.counters, 7.0 * parts.counters + 0.1, parts.counters > 0},
           {&layout.stars, 7, 11, parts.stars},
           {&layout.winnings, 3, 10, parts.winnings},
           {&layout.keys, 4.4 * parts.keyClusters, 6.5 * parts.keyClusters, parts.keyClusters > 0}});
    placeHead(layout, head, parts);
    return layout;
}

} // namespace

SeatLayout SeatLayout::of(const QRectF& area, Parts parts)
{
    const bool sharesLine = parts.call && parts.detail && area.height() < em(20);
    parts.detail = parts.detail && !sharesLine;
    SeatLayout layout = layOut(area, parts);
    if (sharesLine)
        layout.detail = layout.call.adjusted(0, layout.call.height() * 0.1, 0, -layout.call.height() * 0.1);
    return layout;
}

} // namespace recre
