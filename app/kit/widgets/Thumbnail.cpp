#include "app/kit/widgets/Thumbnail.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Glyph.h"

namespace recre {
namespace {

/// The title's font size, as a fraction of the line height.
constexpr qreal titleShare = 0.68;

} // namespace

void Thumbnail::setChosen(bool isChosen, Hue hue, const QString& mark)
{
    m_hue = hue;
    m_mark = mark;
    setCheckable(true);
    setChecked(isChosen);
    update();
}

void Thumbnail::matchTitles(const std::vector<Thumbnail*>& group)
{
    if (group.empty())
        return;
    const Thumbnail& sample = *group.front();
    const qreal usual = sample.lineHeight() * titleShare;
    const QFontMetricsF metrics(boardFont(usual));
    qreal widest = 1;
    for (const Thumbnail* tile : group)
        widest = std::max(widest, metrics.horizontalAdvance(tile->content().title));
    const qreal fitting = 0.96 * (sample.face().width() - 2 * sample.padding()) / widest;
    const qreal least = std::min(1.0, em(0.88) / usual);
    for (Thumbnail* tile : group) {
        tile->m_titleScale = std::clamp(fitting, least, 1.0);
        tile->m_titleLines = fitting < least && sample.height() >= em(sample.m_foot == Foot::Line ? 7.4 : 6) ? 2 : 1;
        tile->update();
    }
}

void Thumbnail::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    const QRectF card = face();
    const qreal radius = em(0.9);
    // Portraits (the tiles with no footer line) need no background of their own.
    if (isChecked() || underMouse() || m_foot != Foot::None)
        fillRounded(painter, card, radius, isChecked() ? theme().tint(m_hue) : mix(theme().page, theme().card, 0.3));
    if (m_startsGroup && x() > 0)
        painter.fillRect(QRectF(0, height() * 0.15, 2, height() * 0.7), theme().line);

    QRectF area = shrunk(card, padding());
    const auto takeLine = [&area](qreal height) {
        area.setBottom(area.bottom() - height);
        return QRectF(area.bottomLeft(), QSizeF(area.width(), height));
    };
    if (m_foot == Foot::Line)
        paintFooter(painter, takeLine(std::max<qreal>(em(1.25), lineHeight() * 0.8)), Qt::AlignHCenter);
    if (m_foot != Foot::NoText) {
        const QFont font = boardFont(std::floor(lineHeight() * titleShare * m_titleScale));
        paintFittedText(painter, takeLine(std::max(lineHeight(), QFontMetricsF(font).lineSpacing() * m_titleLines + 2)),
                        content().title, font, theme().text);
        takeLine(em(0.15));
    }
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

qreal Thumbnail::padding() const
{
    return std::clamp<qreal>(std::min(width(), height()) * 0.05, em(0.3), em(0.8));
}

qreal Thumbnail::lineHeight() const
{
    return std::clamp<qreal>(std::min(height() / 6.4, width() / 4.9), em(1.35), em(2.1));
}

void Thumbnail::paintMark(QPainter& painter, const QRectF& card) const
{
    const qreal side = std::clamp<qreal>(card.height() / 5, em(1.5), em(2.2));
    const qreal width = side * (0.7 + 0.3 * qreal(std::max<qsizetype>(1, m_mark.size())));
    const QRectF badge(card.topLeft(), QSizeF(width, side));
    fillRounded(painter, shrunk(badge, -2), side, theme().card);
    fillRounded(painter, badge, side, theme().accent(m_hue));
    if (m_mark.isEmpty())
        paintGlyph(painter, Glyph::Check, shrunk(badge, side * 0.15), theme().onAccent);
    else
        paintHeadline(painter, shrunk(badge, side * 0.1), m_mark, theme().onAccent);
}

} // namespace recre
