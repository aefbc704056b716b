#pragma once

#include "app/kit/services/ParticipantLabel.h"
#include "core/sessions/PlayerSelection.h"

#include <QWidget>

namespace recre {

class Button;
class Label;

/// « Coup de pouce »: a switch for each person who has a rival.
class BoostBar : public QWidget {
    Q_OBJECT

public:
    explicit BoostBar(int seats);

    /// Names give way to faces alone if they would take more than `room` pixels.
    void refresh(const PlayerSelection& selection, const std::vector<ParticipantLabel>& labels, int room);

signals:
    void switched(int seat, bool isBoosted);

private:
    /// By seat.
    Label* m_title;
    std::vector<Button*> m_switches;
};

} // namespace recre
