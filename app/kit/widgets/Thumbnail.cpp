#include "app/kit/widgets/Thumbnail.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Glyph.h"

namespace recre {

void Thumbnail::setChosen(bool isChosen, Hue hue, const QString& mark)
{
    m_hue = hue;
    m_mark = mark;
    setCheckable(true);
    setChecked(isChosen);
    update();
}

void Thumbnail::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    const QRectF card = face();
    const qreal radius = em(0.9);
    fillRounded(painter, card, radius, isChecked() ? theme().tint(m_hue) : theme().page);

    QRectF area = shrunk(card, std::clamp<qreal>(card.height() * 0.055, em(0.3), em(0.8)));
    const qreal lineHeight = std::clamp<qreal>(std::min(card.height() / 6, card.width() / 4.6), em(1.35), em(2.1));
    const auto takeLine = [&area](qreal height) {
        area.setBottom(area.bottom() - height);
        return QRectF(area.bottomLeft(), QSizeF(area.width(), height));
    };
    if (m_foot == Foot::Line)
        paintFooter(painter, takeLine(std::max<qreal>(em(1.25), lineHeight * 0.8)), Qt::AlignHCenter);
    paintFittedText(painter, takeLine(lineHeight), content().title, boardFont(lineHeight * 0.68), theme().text);
    takeLine(em(0.15));
    if (content().picture && area.height() > 0)
        content().picture(painter, area.toRect());

    if (isChecked()) {
        strokeRounded(painter, card, radius, theme().accent(m_hue), em(0.2));
        paintMark(painter, card);
    } else if (theme().outlinesPanels()) {
        strokeRounded(painter, card, radius, theme().line, 1);
    }
    paintFocusRing(painter, radius);
}

void Thumbnail::paintMark(QPainter& painter, const QRectF& card) const
{
    const qreal side = std::clamp<qreal>(card.height() / 5, em(1.5), em(2.2));
    const qreal width = side * (0.7 + 0.3 * qreal(std::max<qsizetype>(1, m_mark.size())));
    const QRectF badge(card.topLeft(), QSizeF(width, side));
    fillRounded(painter, badge, side, theme().accent(m_hue));
    if (m_mark.isEmpty())
        paintGlyph(painter, Glyph::Check, shrunk(badge, side * 0.15), theme().onAccent);
    else
        paintHeadline(painter, shrunk(badge, side * 0.1), m_mark, theme().onAccent);
}

} // namespace recre
