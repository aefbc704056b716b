#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

class Button;
class Label;
class Thumbnail;
class WhoPanel;

/// Who takes part in a new tournament, for how long, and at which games.
class TournamentForm : public QWidget {
    Q_OBJECT

public:
    TournamentForm(Frontends frontends, Services& services);

    /// Offers the players of the last one, or else the family.
    void reset();
    bool act(const Intent& intent);

signals:
    void confirmed(const recre::Tournament::Terms& terms);

private:
    QWidget* createLengths();
    QWidget* createGames();
    SeatAssignment usualParticipants() const;
    void refresh();
    void confirm();

    Frontends m_frontends;
    Services& m_services;
    WhoPanel* m_who;
    Label* m_summary;
    Button* m_start;
    std::map<Tournament::Length, Thumbnail*> m_lengthTiles;
    /// In the order of the frontends.
    std::vector<Thumbnail*> m_gameTiles;
    Tournament::Length m_length = Tournament::Length::Short;
};

} // namespace recre
