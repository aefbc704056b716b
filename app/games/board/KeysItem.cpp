#include "app/games/board/KeysItem.h"

#include "app/kit/input/Keycaps.h"
#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Glyph.h"

namespace recre {
namespace {

/// Lengths in key widths.
constexpr qreal cardWidth = 4.2;
constexpr qreal cardPadding = 0.3;
constexpr qreal goalHeight = 1.7;
constexpr qreal keyboardHeight = 2;
constexpr qreal handSide = 1.6;

} // namespace

KeysItem::KeysItem() : m_hand(new HandItem([this] { update(); }))
{
    m_hand->setParentItem(this);
    setZValue(40);
    hide();
}

void KeysItem::present(Content content, QPointF centre, qreal unit, const QRectF& bounds)
{
    m_content = std::move(content);
    m_unit = unit;
    QRectF card({}, QSizeF(cardWidth, keyboardHeight + 2 * cardPadding + (m_content.goal ? goalHeight : 0)) * unit);
    card.moveCenter(centre);
    // The wrist hangs below the card.
    setBox(keptInside(card, shrunk(bounds, cardPadding * unit).adjusted(0, 0, 0, -unit / 2)).toRect());
    show();
    update();
    m_hand->perform(taps(), std::round(handSide * unit));
}

void KeysItem::dismiss()
{
    hide();
    m_hand->perform({}, 0);
}

QRectF KeysItem::keyboard() const
{
    QRectF area = shrunk(boundingRect(), cardPadding * m_unit);
    area.setTop(area.bottom() - keyboardHeight * m_unit);
    return area;
}

std::vector<QRectF> KeysItem::keycaps() const
{
    if (m_content.ways.empty())
        return {keyboard().adjusted(m_unit * 0.25, m_unit * 1.1, -m_unit * 0.25, 0)};
    std::vector<QRectF> caps(m_content.ways.size());
    std::ranges::transform(m_content.ways, caps.begin(), [this](Direction way) {
        return centredSquare(keyboard().center() + keyPlace(way) * m_unit, m_unit * 0.92);
    });
    return caps;
}

std::vector<HandItem::Tap> KeysItem::taps() const
{
    if (m_content.pad && m_content.ways.empty())
        return {{padButtonIn(keyboard())}};
    std::vector<HandItem::Tap> taps;
    taps.reserve(allDirections.size());
    if (m_content.pad) {
        for (const Direction way : m_content.ways)
            taps.push_back({padStickIn(keyboard()), QPointF(offset(way).x, offset(way).y) * m_unit * 0.35});
    } else {
        // The finger lands low on the key, so that its symbol stays visible.
        for (const QRectF& cap : keycaps())
            taps.push_back({.place = cap.center() + QPointF(0.28, 0.26) * m_unit, .ripples = false});
    }
    return taps;
}

void KeysItem::draw(QPainter& painter, const QRectF& rect) const
{
    paintInfoCard(painter, rect);
    if (m_content.goal) {
        const QRectF inner = shrunk(rect, cardPadding * m_unit);
        paintGoal(painter, {inner.topLeft(), QSizeF(inner.width(), (goalHeight - cardPadding) * m_unit)},
                  *m_content.goal);
    }
    if (m_content.pad) {
        paintPad(painter, keyboard(), *m_content.pad);
        return;
    }
    for (int index = 0; const QRectF& cap : keycaps()) {
        const bool isDown = m_hand->touched() == index;
        const QRectF place = cap.adjusted(0, isDown ? m_unit * 0.08 : 0, 0, 0);
        if (m_content.ways.empty()) {
            drawSpaceBar(painter, place);
        } else {
            const Key& key = m_content.keys[static_cast<std::size_t>(m_content.ways[index])];
            paintKeycap(painter, place, key, key.label());
        }
        if (isDown)
            strokeRounded(painter, place, m_unit * 0.2, theme().accent(m_content.hue), m_unit * 0.07);
        ++index;
    }
}

void KeysItem::drawSpaceBar(QPainter& painter, const QRectF& bar) const
{
    // Blank keys above the space bar show where it is on the keyboard.
    constexpr GridSize blanks{7, 2};
    const qreal pitch = keyboard().width() / blanks.width;
    for (const Cell cell : blanks.cells())
        paintKeycap(painter, {keyboard().topLeft() + QPointF(cell.x, cell.y) * pitch, QSizeF(pitch, pitch) * 0.9}, {},
                    {});
    paintKeycap(painter, bar, {}, {});
    paintGlyph(painter, Glyph::Play, centredSquare(bar.center() - QPointF(0.1, 0.04) * m_unit, m_unit * 0.6),
               theme().text);
}

} // namespace recre
