#pragma once

#include "app/kit/services/ParticipantLabel.h"
#include "core/sessions/PlayerSelection.h"

#include <QWidget>

namespace recre {

class Button;
class Label;

/// PlayerSelectionPanel's « Coup de pouce » row: a boost toggle for each person, shown when there are several seats.
class BoostBar : public QWidget {
    Q_OBJECT

public:
    explicit BoostBar(int seats);

    /// Updates the toggles. They show portraits without names if they would take more than `room` pixels.
    void refresh(const PlayerSelection& selection, const std::vector<ParticipantLabel>& labels, int room);

signals:
    void switched(int seat, bool isBoosted);

private:
    Label* m_title;
    /// The toggles, indexed by seat.
    std::vector<Button*> m_switches;
};

} // namespace recre
