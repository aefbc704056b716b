#pragma once

#include "app/kit/widgets/Panel.h"
#include "app/pages/game/Session.h"

namespace recre {

class Button;
class Canvas;
class Label;

/// Who won and why, how that compares with the record, and what to do next. It stands beside the board.
class EndPanel : public Panel {
    Q_OBJECT

public:
    EndPanel(Hue hue, Services& services, QWidget* parent = nullptr);

    /// For a session that has a verdict.
    void present(const Session& session);
    /// The highlighted one: the next level if there is one, else another game.
    void pressMainButton();
    /// All of it, for screen readers.
    QString summary() const;

signals:
    void againRequested();

private:
    QString recordText(const Session& session, const Verdict& verdict) const;

    Hue m_hue;
    Services& m_services;
    Canvas* m_winner;
    Label* m_title;
    Canvas* m_stars;
    Label* m_score;
    Label* m_reason;
    Label* m_record;
    Button* m_sequel;
    Button* m_again;
    std::optional<Setup> m_sequelSetup;
};

} // namespace recre
