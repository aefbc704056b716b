#pragma once

#include "app/kit/widgets/Panel.h"
#include "app/pages/game/Session.h"

namespace recre {

class Label;
class SeatButton;

/// The seats with their scores, the counters, and whose turn it is.
class StatusPanel : public Panel {
    Q_OBJECT

public:
    StatusPanel(Hue hue, Page& page, Profiles& profiles, QWidget* parent);

    /// Cheap when little has changed: it is called on every move and every second.
    void setStatus(Session& session, const Status& status);

private:
    struct CounterLabels {
        Label* label;
        Label* value;
    };

    void showCounters(const std::vector<Counter>& counters);

    QGridLayout* m_counterGrid;
    std::vector<CounterLabels> m_counters;
    std::array<SeatButton*, maxSeats> m_seats{};
    Label* m_news;
    Label* m_note;
};

} // namespace recre
