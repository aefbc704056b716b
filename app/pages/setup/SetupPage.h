#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

class Button;
class Label;
class UnfinishedGamesMenu;
class PlayerSelectionPanel;

/// The page where the players (PlayerSelectionPanel) and the variant (Chooser) are chosen. Nothing is saved until a
/// game starts.
class SetupPage : public Page {
    Q_OBJECT

public:
    SetupPage(const Frontend& frontend, Services& services);

    /// Shows `seating` as the current choice. Call it before the page is shown.
    void start(Seating seating);
    /// The latest choice that could be played; at first, what the home card would open.
    const Seating& seating() const { return m_seating; }

    bool can(Command command) const override;
    void run(Command command) override;
    bool act(const Intent& intent) override;
    Wording wording() const override { return {.back = tr("Reto&ur")}; }
    const Game* game() const override { return &m_frontend.game(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void onSelectionChanged();
    void onSetupChanged();
    void play(const Setup& setup, SessionManager::Match match);
    void askForOptions();

    const Frontend& m_frontend;
    Services& m_services;
    Seating m_seating;
    TopBar* m_bar;
    UnfinishedGamesMenu* m_waitingMenu;
    Button* m_waiting;
    PlayerSelectionPanel* m_who;
    Chooser* m_chooser;
    Button* m_options;
    Label* m_summary;
    Button* m_play;
};

} // namespace recre
