#include "app/pages/home/HomeCard.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Glyph.h"

namespace recre {
namespace {

// In units of the text's size.
constexpr qreal padding = 0.6;
constexpr qreal titleHeight = 2.1;
constexpr qreal subtitleHeight = 1.7;
constexpr qreal footerHeight = 2.1;
constexpr qreal starCountHeight = 1.9;
constexpr qreal shortTextHeight = 2 * padding + titleHeight;
constexpr qreal textHeight = shortTextHeight + subtitleHeight + footerHeight;
constexpr qreal leastCoverHeight = 1.5;

void paintShutCover(QPainter& painter, const QRectF& card, const QRectF& cover)
{
    fillRounded(painter, card, panelRadius(), withAlpha(theme().card, 0.7));
    const qreal side = std::min<qreal>(cover.height() * 0.8, em(3.4));
    fillDisc(painter, cover.center(), side / 2, theme().text);
    paintGlyph(painter, Glyph::Lock, centredSquare(cover.center(), side * 0.6), theme().card);
}

} // namespace

void HomeCard::setStars(int stars)
{
    m_stars = stars;
    if (stars > 0)
        setAccessibleDescription(accessibleDescription() + ", " + tr("%n étoiles", nullptr, stars));
}

int HomeCard::textRoom()
{
    return em(textHeight);
}

QSize HomeCard::minimumSizeHint() const
{
    return {em(6), em(shortTextHeight + leastCoverHeight)};
}

void HomeCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // Text grows with a card that a large window has made large.
    const qreal unit = em() * std::clamp(std::min(width() / qreal(em(25)), height() / qreal(em(20))), 1.0, 2.6);
    const QRectF card = paintPanel(painter, face(), theme().card);
    QRectF picture = card;
    picture.setHeight(qRound(card.height() - (showsTitleAlone() ? shortTextHeight : textHeight) * unit));
    if (content().picture)
        paintInRounded(painter, picture, panelRadius(), content().picture, card.size());
    if (m_stars > 0 && !showsStarsUnderTitle()) {
        const QPointF corner = picture.topRight() + QPointF(-0.45 * unit - starCountWidth(unit), 0.45 * unit);
        paintStarCount(painter, corner, unit);
    }
    if (m_isShut)
        paintShutCover(painter, card, picture);
    const qreal side = std::min(unit * 1.25, card.width() / 14);
    paintText(painter, card.adjusted(side, picture.height() + unit * padding, -side, -unit * padding), unit);
    if (theme().outlinesPanels())
        strokeRounded(painter, card, panelRadius(), theme().line, 1);
    paintFocusRing(painter, panelRadius());
}

bool HomeCard::showsTitleAlone() const
{
    return height() < em(textHeight + leastCoverHeight);
}

bool HomeCard::showsStarsUnderTitle() const
{
    return m_stars > 0 && width() < em(13) && !showsTitleAlone();
}

void HomeCard::paintText(QPainter& painter, QRectF area, qreal unit) const
{
    const auto takeLine = [&area, unit](qreal height) {
        const QRectF line(area.topLeft(), QSizeF(area.width(), height * unit));
        area.setTop(line.bottom());
        return line;
    };
    constexpr Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    paintFittedText(painter, takeLine(titleHeight), content().title, boardFont(unit * 1.5), theme().text, left);
    if (showsTitleAlone())
        return;
    QFont font = boardFont(unit, QFont::Normal);
    const QRectF line = takeLine(subtitleHeight);
    // All the cards use the font size that fits the longest subtitle.
    const auto neighbours = parentWidget()->findChildren<Tile*>(Qt::FindDirectChildrenOnly);
    const Tile* wordiest =
        std::ranges::max(neighbours, {}, [](const Tile* tile) { return tile->content().subtitle.size(); });
    // A card that is too narrow goes without.
    font = fittedFont(line, wordiest->content().subtitle, font);
    if (showsStarsUnderTitle())
        paintStarCount(painter, line.topLeft() - QPointF(0.35, 0.15) * unit, unit);
    else if (font.pixelSize() >= 9)
        paintFittedText(painter, line, content().subtitle, font, theme().quiet, left);
    area.adjust(0, unit * 0.15, 0, 0);
    if (m_owner) {
        m_owner(painter, centredSquare({area.left() + unit * 0.8, area.center().y()}, unit * 1.6).toRect());
        area.setLeft(area.left() + unit * 1.9);
    }
    paintFooter(painter, area, Qt::AlignLeft);
}

qreal HomeCard::starCountWidth(qreal unit) const
{
    return unit * (starCountHeight * 1.3 + 0.75 * qreal(QString::number(m_stars).size()));
}

void HomeCard::paintStarCount(QPainter& painter, QPointF topLeft, qreal unit) const
{
    const QString figure = QString::number(m_stars);
    const qreal height = unit * starCountHeight;
    const QRectF pill(topLeft, QSizeF(starCountWidth(unit), height));
    fillRounded(painter, pill, height, theme().card);
    const QRectF emblem = centredSquare({pill.left() + height * 0.55, pill.center().y()}, height * 0.74);
    paintStar(painter, emblem, theme().star);
    paintHeadline(painter, pill.adjusted(height, height * 0.12, -height * 0.25, -height * 0.12), figure, theme().text);
}

} // namespace recre
