#pragma once

#include "app/kit/widgets/Button.h"
#include "app/pages/game/Session.h"

#include <QPointer>

namespace recre {

/// One seat of the side panel: face, name and score. With several seats, its menu says who sits there.
class SeatButton : public Button {
    Q_OBJECT

public:
    SeatButton(int seat, Hue hue, Page& page, Profiles& profiles);

    void refresh(Session& session, const SeatLine& line);
    QSize sizeHint() const override { return {0, em(2.9)}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fillMenu();
    void addPeople(Session& session);
    void paintWords(QPainter& painter, QRectF area) const;

    int m_seat;
    Hue m_hue;
    Page& m_page;
    Profiles& m_profiles;
    QMenu* m_menu;
    QPointer<Session> m_session;
    SitterLabel m_sitter;
    SeatLine m_line;
};

} // namespace recre
