#include "app/pages/family/PersonCard.h"

#include "app/kit/theme/Awards.h"
#include "app/pages/treasures/TreasurePicture.h"

#include <ranges>

namespace recre {
namespace {

constexpr int picturesShown = 4;

} // namespace

PersonCard::PersonCard(const Profile& profile, const Treasures& treasures, int records, Frontends frontends)
    : Thumbnail(Foot::None, nullptr)
{
    const Portrait portrait = ParticipantLabel::of(profile).face;
    std::vector<Treasure> earned = treasures.earned();
    const auto count = static_cast<int>(earned.size());
    m_counts = {{paintGoldStar, tr("%n étoiles", nullptr, treasures.stars())},
                {paintChest, tr("%n trésors", nullptr, count)},
                {paintRosette, tr("%n records", nullptr, records)}};
    setContent({.picture = portrait,
                .title = profile.name,
                .subtitle = m_counts[0].text + ", " + m_counts[1].text + ", " + m_counts[2].text});

    std::ranges::stable_partition(earned, &Treasure::isSticker);
    for (const Treasure& treasure : earned | std::views::reverse | std::views::take(picturesShown))
        m_latest.push_back(treasurePicture(treasure.item, portrait, frontends));
}

void PersonCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF area = shrunk(paintPanel(painter, face(), theme().card), em(0.6));
    const qreal unit = std::min(area.width() / 12, area.height() / 9.4);
    const QPointF corner = area.center() - QPointF(6, 4.7) * unit;
    const auto place = [=](qreal x, qreal y, qreal width, qreal height) {
        return QRectF(corner + QPointF(x, y) * unit, QSizeF(width, height) * unit).toRect();
    };
    paintShortened(painter, place(0, 0, 12, 1.7), content().title, theme().text);
    content().picture(painter, place(0, 1.9, 4.7, 4.7));
    for (qreal top = 2; const auto& [picture, text] : m_counts) {
        picture(painter, place(5.1, top, 1.35, 1.35));
        paintFittedText(painter, place(6.7, top, 5.3, 1.35), text, boardFont(unit * 0.92), theme().text,
                        Qt::AlignLeft | Qt::AlignVCenter);
        top += 1.55;
    }
    for (int index = 0; index < picturesShown; ++index) {
        const QRectF slot = place(0.3 + 3 * index, 7, 2.4, 2.4);
        if (index < std::ssize(m_latest))
            m_latest[index](painter, slot);
        else
            strokeRounded(painter, slot, unit * 0.4, theme().line, 1.5, Qt::DashLine);
    }
    paintFocusRing(painter, panelRadius());
}

} // namespace recre
