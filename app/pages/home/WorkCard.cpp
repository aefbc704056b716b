#include "app/pages/home/WorkCard.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Awards.h"
#include "app/kit/theme/Glyph.h"

namespace recre {
namespace {

/// A larger goal is shown as a bar.
constexpr int mostMarks = 12;

void paintWorkMark(QPainter& painter, const QRectF& rect, int index, const WorkProgress& progress)
{
    const QColor green = theme().accent(Hue::Green);
    const qreal side = rect.width();
    if (index < progress.reached) {
        fillDisc(painter, rect.center(), side / 2, green);
        paintGlyph(painter, Glyph::Check, shrunk(rect, side * 0.18), theme().onAccent);
        return;
    }
    const bool isNear = index < progress.reached + progress.nearlyReached;
    fillDisc(painter, rect.center(), side / 2, isNear ? theme().tint(Hue::Green) : theme().card);
    strokeRounded(painter, rect, side / 2, isNear ? green : theme().control, std::max(1.5, side / 16));
    if (isNear)
        fillDisc(painter, rect.center(), side / 6, green);
}

} // namespace

WorkCard::WorkCard() : Tile(nullptr)
{
    setObjectName("work");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
}

void WorkCard::setWork(const DailyWork& work, bool namesPupil)
{
    using enum WorkProgress::Status;
    m_progress = work.progress;
    m_caption = namesPupil ? tr("%1 · Travail du jour").arg(work.pupil.name) : tr("Travail du jour");
    const WorkProgress::Status status = m_progress.status;
    setContent({.title = m_progress.title,
                .footer = status == NotBegun   ? tr("Commencer")
                          : status == UnderWay ? tr("Continuer")
                                               : tr("Fini, bravo !"),
                .emphasis = status == Done ? Hue::Green : Hue::Coral});
    setAccessibleName(m_caption);
    setAccessibleDescription(
        QStringList{m_progress.title, DailyWork::countText(m_progress), content().footer}.join(". "));
}

QSize WorkCard::sizeHint() const
{
    return {em(30), targetEm(5.2)};
}

QSize WorkCard::minimumSizeHint() const
{
    return {em(16), targetEm(2.8)};
}

void WorkCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF card = paintPanel(painter, face(), theme().tint(m_progress.isPending() ? Hue::Gold : Hue::Green));
    if (theme().outlinesPanels())
        strokeRounded(painter, card, panelRadius(), theme().line, 1);
    const qreal unit = card.height();
    paintWorkEmblem(painter, centredSquare({card.left() + unit * 0.6, card.center().y()}, unit * 0.8).toRect());

    const qreal buttonWidth = std::min(unit * 2.4, card.width() / 4);
    const QRectF button(card.right() - unit * 0.2 - buttonWidth, card.top() + unit * 0.2, buttonWidth, unit * 0.6);
    fillRounded(painter, button, unit * 0.18, theme().accent(content().emphasis.value_or(Hue::Coral)));
    paintHeadline(painter, button.adjusted(unit * 0.15, unit * 0.12, -unit * 0.15, -unit * 0.12), content().footer,
                  theme().onAccent);

    const QRectF room(QPointF(card.left() + unit * 1.15, card.top()),
                      QPointF(button.left() - unit * 0.25, card.bottom()));
    const QRectF caption(room.left(), room.top() + unit * 0.1, room.width() * 0.46, unit * 0.32);
    constexpr Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    paintShortened(painter, caption, m_caption, theme().quiet, left);
    paintShortened(painter, QRectF(caption.bottomLeft(), QSizeF(caption.width(), unit * 0.48)), content().title,
                   theme().text, left);
    paintProgress(painter, room.adjusted(room.width() / 2, 0, 0, 0));
    paintFocusRing(painter, panelRadius());
}

void WorkCard::paintProgress(QPainter& painter, const QRectF& area) const
{
    const qreal unit = area.height();
    if (m_progress.goal > mostMarks) {
        const QRectF bar(area.left(), area.top() + unit * 0.2, area.width(), unit * 0.24);
        paintProgressBar(painter, bar, qreal(m_progress.reached) / m_progress.goal);
        paintHeadline(painter, QRectF(area.left(), area.top() + unit * 0.54, area.width(), unit * 0.3),
                      DailyWork::countText(m_progress), theme().text);
        return;
    }
    const qreal step = std::min(unit * 0.56, area.width() / std::max(1, m_progress.goal));
    for (int index = 0; index < m_progress.goal; ++index) {
        const QPointF centre(area.left() + step * (index + 0.5), area.center().y());
        paintWorkMark(painter, centredSquare(centre, step * 0.82), index, m_progress);
    }
}

void paintWorkEmblem(QPainter& painter, const QRectF& rect)
{
    paintArt(painter, rect, "cards/house");
}

} // namespace recre
