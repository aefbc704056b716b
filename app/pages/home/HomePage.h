#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

class AttendanceBar;
class Button;
class HomeCard;
class WorkCard;

/// The home page: who is here, the day's work, a card for each game, one for the daily challenge and one for
/// tournaments.
class HomePage : public Page {
    Q_OBJECT

public:
    HomePage(Frontends frontends, Services& services);

    void enter() override;

signals:
    void codeRequested();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* createHeader();
    void arrange();
    void refresh();
    /// `standings` is empty if they cannot be read.
    void showGame(HomeCard& card, const Frontend& frontend, const std::vector<UnfinishedGame>& waiting,
                  const std::optional<Standings>& standings);
    void showWork();
    void focusFirstCard();
    Challenge challenge() const;
    void showChallenge(const std::vector<UnfinishedGame>& waiting, Streak won);
    void showTournament(const std::optional<Tournament>& tournament);
    static QString resumeText(const UnfinishedGame& game, bool countsMoves);

    Frontends m_frontends;
    Services& m_services;
    QGridLayout* m_grid;
    std::array<QHBoxLayout*, 2> m_header;
    AttendanceBar* m_attendance;
    WorkCard* m_work;
    Button* m_family = nullptr;
    Button* m_adults = nullptr;
    /// All the cards: the games, then the challenge and the tournament.
    std::vector<HomeCard*> m_cards;
    HomeCard* m_challenge = nullptr;
    HomeCard* m_tournament = nullptr;
    QTimer m_midnight;
};

} // namespace recre
