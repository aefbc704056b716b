#pragma once

#include "app/pages/family/AlbumTab.h"

namespace recre {

class Button;
class Canvas;
class Pager;
class TournamentPodium;
class ScrollArea;

/// The first FamilyPage tab: past tournaments, a profile's scores against other profiles, and a row of its stickers.
class OverviewTab : public Tab {
    Q_OBJECT

public:
    explicit OverviewTab(Services& services);

    void present(const Profile& profile) override;

private:
    void showTournament(int age);
    void showDuels(const Profile& profile);
    void showAlbum(const Profile& profile);

    Services& m_services;
    Pager* m_tournaments;
    TournamentPodium* m_podium;
    Button* m_diplomas;
    Label* m_noTournament;
    Label* m_duelsTitle;
    ScrollArea* m_duels;
    Panel* m_album;
    Canvas* m_stickers;
    AlbumLabels m_albumWords;
};

} // namespace recre
