#include "app/pages/game/StatusPanel.h"

#include "app/kit/theme/Unit.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/game/SeatButton.h"

namespace recre {
namespace {

constexpr int maxCounters = 2;

} // namespace

StatusPanel::StatusPanel(Hue hue, Page& page, Profiles& profiles, QWidget* parent)
    : Panel(parent), m_counterGrid(new QGridLayout)
{
    auto* seats = new QVBoxLayout;
    seats->setSpacing(1);
    // The faces line up with the text below, and a highlight reaches out beyond it.
    constexpr QMarginsF reach(0.55, 0, 0.55, 0);
    setMargins(column(), {0.7, 0.7, 0.7, 1.05});
    column()->addLayout(seats);
    for (int seat = 0; seat < maxSeats; ++seat)
        seats->addWidget(m_seats[seat] = new SeatButton(seat, hue, page, profiles));
    setMargins(m_counterGrid, reach);
    m_counterGrid->setVerticalSpacing(0);
    column()->addLayout(m_counterGrid);
    for (int i = 0; i < maxCounters; ++i) {
        m_counters.push_back({new Label(TextRole::Caption), new Label(TextRole::Figure)});
        m_counterGrid->addWidget(m_counters.back().label, 0, i);
        m_counterGrid->addWidget(m_counters.back().value, 1, i);
        m_counterGrid->setColumnStretch(i, 1);
    }
    m_news = add<Label>(TextRole::Strong);
    m_news->setObjectName("news");
    m_note = add<Label>(TextRole::Quiet);
    for (Label* label : {m_news, m_note})
        setMargins(label, reach);
}

void StatusPanel::setStatus(Session& session, const Status& status)
{
    showCounters(status.counters);
    for (int seat = 0; seat < maxSeats; ++seat) {
        const bool isTaken = seat < std::ssize(session.sitters());
        if (isTaken)
            m_seats[seat]->refresh(session, seat < std::ssize(status.seats) ? status.seats[seat] : SeatLine{});
        m_seats[seat]->setVisible(isTaken);
    }
    const int draws = session.sitting().series().draws;
    m_note->setOptionalText(draws > 0 ? tr("%n matchs nuls", nullptr, draws) : status.note);
    m_news->setOptionalText(status.news);
}

void StatusPanel::showCounters(const std::vector<Counter>& counters)
{
    for (int i = 0; i < maxCounters; ++i) {
        const Counter counter = i < std::ssize(counters) ? counters[i] : Counter{};
        m_counters[i].label->setOptionalText(counter.label);
        m_counters[i].value->setOptionalText(counter.value);
        // Hours, or six figures, would not fit.
        m_counters[i].value->setRole(counter.value.size() > 5 ? TextRole::Title : TextRole::Figure);
    }
}

} // namespace recre
