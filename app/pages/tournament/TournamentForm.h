#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

class Button;
class Label;
class Thumbnail;
class PlayerSelectionPanel;

/// TournamentPage's form for a new tournament: its players, its length and its games.
class TournamentForm : public QWidget {
    Q_OBJECT

public:
    TournamentForm(Frontends frontends, Services& services);

    /// Selects those who are here, with a computer for somebody who is alone.
    void reset();
    bool act(const Intent& intent);

signals:
    void confirmed(const recre::Tournament::Terms& terms);

private:
    QWidget* createLengths();
    QWidget* createGames(Frontends frontends);
    SeatAssignment usualParticipants() const;
    void refresh();
    void confirm();

    Services& m_services;
    PlayerSelectionPanel* m_who;
    Label* m_summary;
    Button* m_start;
    std::map<Tournament::Length, Thumbnail*> m_lengthTiles;
    /// The games' tiles, in the order of the frontends.
    std::vector<std::pair<const Game*, Thumbnail*>> m_games;
    Tournament::Length m_length = Tournament::Length::Short;
};

} // namespace recre
