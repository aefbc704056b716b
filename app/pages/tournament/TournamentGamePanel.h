#pragma once

#include "app/games/frontend/Frontend.h"
#include "app/kit/widgets/Panel.h"

namespace recre {

class Button;
class Canvas;
class Label;

/// TournamentPage's panel for the next game: who plays, at what, and with which keys. It never shows the deal.
class TournamentGamePanel : public Panel {
    Q_OBJECT

public:
    TournamentGamePanel(Frontends frontends, Services& services);

    /// Shows the next game of `tournament`, which must not be over.
    void present(const Tournament& tournament);
    /// The panel's content as text, for screen readers.
    const QString& sentence() const { return m_sentence; }
    Button& playButton() const { return *m_play; }

private:
    void showProgramme(const Tournament& tournament);
    QWidget* createSeat(const Tournament::NextGame& tournamentGame, int seat, const ParticipantLabel& label,
                        const QString& detail, bool isRealTime) const;
    static QString adviceFor(const Tournament& tournament, bool isRealTime);

    Frontends m_frontends;
    Services& m_services;
    Canvas* m_programme;
    Label* m_title;
    Label* m_count;
    QHBoxLayout* m_seats;
    Label* m_advice;
    Button* m_play;
    QString m_sentence;
};

} // namespace recre
