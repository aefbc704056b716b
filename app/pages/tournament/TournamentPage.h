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

/// A tournament from its form to its podium. Its games are played on a page of their own, which comes back here.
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
    QWidget* createInterval();
    QWidget* createEnding();
    void fillMenu();
    /// Stores the change, and shows what is then stored: another window may have been quicker.
    void change(const std::function<void(Tournament&)>& action);
    void bringForward(QWidget* part);
    void showEnding(const Tournament& tournament);
    void awaitComputers();
    void dropComputers();

    Services& m_services;
    /// The one under way.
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
    QWidget* m_interval;
    QWidget* m_ending;

    /// Leaves the time to read who plays, before a bout between computers.
    QTimer m_pause;
    QFutureWatcher<std::vector<TournamentGameScore>> m_computers;
    Cancellation m_cancellation;
};

} // namespace recre
