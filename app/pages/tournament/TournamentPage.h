#pragma once

#include "app/games/frontend/Frontend.h"
#include "core/play/Cancellation.h"

#include <QFutureWatcher>
#include <QTimer>

class QStackedLayout;

namespace recre {

class TournamentGamePanel;
class Button;
class Label;
class TournamentPodium;
class Scoreboard;
class TournamentForm;

/// The page for a tournament: its form, its standings between games, and its podium. Each game is played on a GamePage,
/// which then returns here.
class TournamentPage : public Page {
    Q_OBJECT

public:
    TournamentPage(Frontends frontends, Services& services);
    ~TournamentPage() override;
    Q_DISABLE_COPY_MOVE(TournamentPage)

    void enter() override;
    bool act(const Intent& intent) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* createStandingsView();
    QWidget* createEnding();
    void fillMenu();
    /// Applies `action` and saves the tournament, then shows what is stored, as another window may have saved first.
    void change(const std::function<void(Tournament&)>& action);
    void showPart(QWidget* part);
    void showEnding(const Tournament& tournament);
    void scheduleBotGame();
    void cancelBotGame();

    Services& m_services;
    /// The tournament in progress, if any.
    std::optional<Tournament> m_tournament;

    TopBar* m_bar;
    Button* m_more;
    QStackedLayout* m_parts;
    TournamentForm* m_form;
    Scoreboard* m_scoreboard;
    Label* m_puzzleMoves;
    TournamentGamePanel* m_tournamentGame;
    Label* m_verdict;
    TournamentPodium* m_podium;
    Label* m_tieBreak;
    QWidget* m_standingsView;
    QWidget* m_ending;

    /// Delays a game between computers, so that there is time to read who plays.
    QTimer m_pause;
    QFutureWatcher<std::vector<TournamentGameScore>> m_botGame;
    Cancellation m_cancellation;
};

} // namespace recre
