#include "app/pages/profiles/FaceButton.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Glyph.h"

namespace recre {
namespace {

/// In ems.
constexpr qreal nameHeight = 1.35;

} // namespace

FaceButton::FaceButton(qreal side, QWidget* parent) : Tile(parent), m_side(side)
{
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void FaceButton::setFace(const Portrait& face, const QString& name)
{
    m_hue = face.hue;
    setContent({.picture = face, .title = name});
    updateGeometry();
}

QSize FaceButton::sizeHint() const
{
    const bool hasName = !content().title.isEmpty();
    return {targetEm(hasName ? m_side + 1.6 : m_side), targetEm(m_side) + (hasName ? em(nameHeight) : 0)};
}

QSize FaceButton::minimumSizeHint() const
{
    return {targetEm(), sizeHint().height()};
}

void FaceButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const bool isAway = isCheckable() && !isChecked();
    QRectF area = shrunk(face(), -3);
    if (!content().title.isEmpty()) {
        area.setHeight(area.height() - em(nameHeight));
        const QFont font = boardFont(em(0.92));
        const QRectF line(area.bottomLeft(), QSizeF(area.width(), em(nameHeight)));
        paintFittedText(painter, line,
                        QFontMetricsF(font).elidedText(content().title, Qt::ElideRight, line.width() - 2), font,
                        isAway ? theme().quiet : theme().text);
    }
    const QRectF disc = centredSquare(area.center(), std::min(area.width(), area.height())).toRect();
    painter.setOpacity(isAway ? 0.45 : 1);
    content().picture(painter, disc);
    painter.setOpacity(1);
    if (isChecked()) {
        const QRectF tick = centredSquare(disc.center() + QPointF(0.38, 0.3) * disc.width(), disc.width() * 0.38);
        fillDisc(painter, tick.center(), tick.width() / 2 + 1.5, theme().card);
        fillDisc(painter, tick.center(), tick.width() / 2, theme().accent(m_hue));
        paintGlyph(painter, Glyph::Check, shrunk(tick, tick.width() * 0.12), theme().onAccent);
    }
    paintFocusRing(painter, em(0.6));
}

void paintNewFace(QPainter& painter, const QRectF& rect)
{
    const qreal side = std::min(rect.width(), rect.height());
    strokeRounded(painter, centredSquare(rect.center(), side), side / 2, theme().control, std::max(1.5, side * 0.03),
                  Qt::DashLine);
    paintGlyph(painter, Glyph::Plus, centredSquare(rect.center(), side * 0.5), theme().quiet);
}

} // namespace recre
