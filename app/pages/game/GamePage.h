#pragma once

#include "app/pages/game/GamePresenter.h"

#include <QDeadlineTimer>

namespace recre {

class GameBar;
class ReplayBar;
class GameArea;

/// The page on which any game is played or replayed.
class GamePage : public Page {
    Q_OBJECT

public:
    GamePage(const Frontend& frontend, Frontends all, GameSession::Mode mode, Services& services);
    ~GamePage() override;
    Q_DISABLE_COPY_MOVE(GamePage)

    /// Replaces the game on the page. It must be called before the page is shown.
    void begin(std::shared_ptr<GameSession> session);
    GamePresenter& presenter() const { return *m_presenter; }

    bool can(Command command) const override;
    void run(Command command) override;
    bool act(const Intent& intent) override;
    Wording wording() const override { return {.back = m_mode == GameSession::Mode::Play ? QString() : tr("Reto&ur")}; }
    bool isWordless() const override;
    QString spokenSentence() const override;
    const Game* game() const override { return &m_frontend.game(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    bool actOffBoard(const Intent& intent);
    /// Whether a player, or `newcomer`, must first finish the day's work, in which case the banner says so.
    bool refusesForWork(const std::optional<Setup>& setup, std::optional<ProfileId> newcomer = {});
    void noteWhoPlays(const GameSession& session);
    /// Opens this game for those who come first in `attendance`. The game on screen stays stored.
    void seat(const Attendance& attendance);
    bool isOnBoard() const;
    void activate();
    void refresh();
    /// Announces those of the game area's facts that are new.
    void tellNews();
    void applySettings();
    bool undoTakesBack() const;
    void askWhereToSave();

    const Frontend& m_frontend;
    Hue m_hue;
    GameSession::Mode m_mode;
    Services& m_services;
    GamePresenter* m_presenter = nullptr;
    bool m_isOnScreen = false;
    QStringList m_told;
    QDeadlineTimer m_endGuard;
    GameBar* m_bar;
    /// Null but in a replay.
    ReplayBar* m_replayBar;
    GameArea* m_gameArea;
};

} // namespace recre
