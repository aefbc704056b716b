#include "app/pages/treasures/TreasureGoal.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Awards.h"

namespace recre {

TreasureGoal::TreasureGoal() : Tile(nullptr)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void TreasureGoal::present(const Treasure& treasure, Pictures pictures, bool isWordless)
{
    m_treasure = treasure;
    m_pictures = std::move(pictures);
    m_isWordless = isWordless;
    setContent({.title = treasure.isSticker() ? treasure.condition
                                              : tr("Encore %n étoiles", nullptr, treasure.needed - treasure.done),
                .subtitle = nameOf(treasure.item),
                .footer = treasure.needed > 1 ? tr("%1 sur %2").arg(treasure.done).arg(treasure.needed) : QString()});
}

QSize TreasureGoal::sizeHint() const
{
    return {em(16), em(6.6)};
}

void TreasureGoal::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QRectF area = shrunk(paintPanel(painter, face(), theme().card), em(0.5)).adjusted(em(0.4), 0, 0, 0);
    const qreal side = std::min(area.height(), area.width() / 4);
    m_pictures.treasure(painter, centredSquare({area.right() - side / 2, area.center().y()}, side).toRect());
    area.setRight(area.right() - side - em(0.4));

    // Without words, the picture of what to do takes the whole height.
    const qreal line = m_isWordless ? side : area.height() * 0.36;
    const QRectF row(area.left(), m_isWordless ? area.center().y() - line / 2 : area.bottom() - line, area.width(),
                     line);
    if (!m_isWordless)
        paintFittedText(painter, {area.topLeft(), row.topRight()}, content().title, fontFor(TextRole::Strong),
                        theme().text, Qt::AlignLeft | Qt::AlignVCenter);
    const QRectF means(row.topLeft(), QSizeF(line * 1.25, line));
    m_pictures.means(painter, means.toRect());
    const qreal thickness = em(m_isWordless ? 1.5 : 1.1);
    paintProgressBar(
        painter,
        {means.right() + em(0.4), row.center().y() - thickness / 2, row.right() - means.right() - em(0.4), thickness},
        m_treasure.progress());
    paintFocusRing(painter, panelRadius());
}

} // namespace recre
