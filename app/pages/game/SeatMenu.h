#pragma once

#include "app/pages/game/Session.h"

#include <QMenu>
#include <QPointer>

namespace recre {

/// Says who sits in a seat and with which gamepad and boost, swaps the seats, or resets the series.
class SeatMenu : public QMenu {
    Q_OBJECT

public:
    SeatMenu(int seat, Page& page, Services& services, QWidget* parent);

    void setSession(Session& session) { m_session = &session; }

private:
    void fill();
    void addPeople(Session& session);
    void addPads(const Sitter& sitter);
    void addBoost(Session& session);

    int m_seat;
    Page& m_page;
    Profiles& m_profiles;
    Hands& m_hands;
    QPointer<Session> m_session;
};

} // namespace recre
