#pragma once

#include "app/games/frontend/Commentary.h"
#include "app/kit/widgets/Panel.h"

namespace recre {

class Canvas;
class Label;

/// The counters, the seats with their scores, and whose turn it is.
class StatusPanel : public Panel {
    Q_OBJECT

public:
    explicit StatusPanel(Hue hue, QWidget* parent = nullptr);

    /// Cheap when little has changed: it is called on every move and every second.
    void setStatus(const Status& status);

private:
    struct CounterLabels {
        Label* label;
        Label* value;
    };

    void showCounters(const std::vector<Counter>& counters);
    void showSeats(const std::vector<SeatLine>& seats);

    Hue m_hue;
    QGridLayout* m_counterGrid;
    std::vector<CounterLabels> m_counters;
    std::array<Canvas*, maxSeats> m_seats{};
    Label* m_news;
    Label* m_note;
};

} // namespace recre
