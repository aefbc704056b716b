#pragma once

#include "app/pages/game/GamePresenter.h"

#include <QMenu>
#include <QPointer>

namespace recre {

/// A SeatCard's menu: chooses the seat's player, gamepad and boost, swaps the seats, or resets the series.
class SeatMenu : public QMenu {
    Q_OBJECT

public:
    SeatMenu(int seat, Page& page, Services& services, QWidget* parent);

    void setPresenter(GamePresenter& presenter) { m_presenter = &presenter; }

private:
    void fill();
    void addPeople(GamePresenter& presenter);
    void addPads(const Participant& participant);
    void addBoost(GamePresenter& presenter);

    int m_seat;
    Page& m_page;
    Profiles& m_profiles;
    InputAssignment& m_inputs;
    QPointer<GamePresenter> m_presenter;
};

} // namespace recre
