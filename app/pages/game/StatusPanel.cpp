#include "app/pages/game/StatusPanel.h"

#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Label.h"

namespace recre {
namespace {

constexpr int maxCounters = 2;

void paintSeat(QPainter& painter, const QRectF& rect, const SeatLine& seat, Hue hue)
{
    if (seat.standsOut) {
        fillRounded(painter, rect, em(0.6), theme().tint(hue));
        strokeRounded(painter, rect, em(0.6), theme().accent(hue), 2);
    }
    QRectF line = rect.adjusted(em(0.5), 2, -em(0.6), -2);
    if (seat.badge)
        seat.badge(painter, centredSquare({line.left() + em(0.8), line.center().y()}, em(1.6)).toRect());
    line.setLeft(line.left() + em(2.2));
    paintFittedText(painter, line, seat.score, boardFont(em(1.35)), theme().text, Qt::AlignRight | Qt::AlignVCenter);
    line.setRight(line.right() - QFontMetricsF(boardFont(em(1.35))).horizontalAdvance(seat.score) - em(0.4));
    paintFittedText(painter, line, seat.name, fontFor(seat.standsOut ? TextRole::Strong : TextRole::Body), theme().text,
                    Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace

StatusPanel::StatusPanel(Hue hue, QWidget* parent) : Panel(parent), m_hue(hue), m_counterGrid(new QGridLayout)
{
    m_counterGrid->setVerticalSpacing(0);
    column()->addLayout(m_counterGrid);
    for (int i = 0; i < maxCounters; ++i) {
        m_counters.push_back({new Label(TextRole::Caption), new Label(TextRole::Figure)});
        m_counterGrid->addWidget(m_counters.back().label, 0, i);
        m_counterGrid->addWidget(m_counters.back().value, 1, i);
        m_counterGrid->setColumnStretch(i, 1);
    }
    auto* seats = new QVBoxLayout;
    seats->setSpacing(1);
    column()->addLayout(seats);
    for (Canvas*& seat : m_seats) {
        seat = new Canvas({0, em(2.35)});
        seats->addWidget(seat);
    }
    m_news = add<Label>(TextRole::Strong);
    m_news->setObjectName("news");
    m_note = add<Label>(TextRole::Quiet);
}

void StatusPanel::setStatus(const Status& status)
{
    showCounters(status.counters);
    showSeats(status.seats);
    m_note->setOptionalText(status.note);
    m_news->setOptionalText(status.news);
}

void StatusPanel::showCounters(const std::vector<Counter>& counters)
{
    for (int i = 0; i < maxCounters; ++i) {
        const Counter counter = i < std::ssize(counters) ? counters[i] : Counter{};
        m_counters[i].label->setOptionalText(counter.label);
        m_counters[i].value->setOptionalText(counter.value);
        // Hours, or six figures, would not fit.
        m_counters[i].value->setFont(fontFor(counter.value.size() > 5 ? TextRole::Title : TextRole::Figure));
    }
}

void StatusPanel::showSeats(const std::vector<SeatLine>& seats)
{
    for (int i = 0; i < maxSeats; ++i) {
        m_seats[i]->setVisible(i < std::ssize(seats));
        if (i >= std::ssize(seats))
            continue;
        m_seats[i]->setAccessibleName(seats[i].name + ' ' + seats[i].score);
        m_seats[i]->setDrawing([seat = seats[i], hue = m_hue](QPainter& painter, const QRectF& rect) {
            paintSeat(painter, rect, seat, hue);
        });
    }
}

} // namespace recre
