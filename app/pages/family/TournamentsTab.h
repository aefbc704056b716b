#pragma once

#include "app/pages/family/Tab.h"

namespace recre {

class Button;
class Label;
class Pager;
class TournamentPodium;

/// The FamilyPage tab that shows the podium of each past tournament.
class TournamentsTab : public Tab {
    Q_OBJECT

public:
    explicit TournamentsTab(Services& services);

    void present(const Profile& /*profile*/) override { showTournament(0); }

private:
    void showTournament(int age);

    Services& m_services;
    Pager* m_tournaments;
    TournamentPodium* m_podium;
    Button* m_diplomas;
    Label* m_noTournament;
};

} // namespace recre
