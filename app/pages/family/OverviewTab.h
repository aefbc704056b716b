#pragma once

#include "app/pages/family/Tab.h"

namespace recre {

class Canvas;
class ScrollArea;
class TileGrid;

/// What FamilyPage shows first, for a child to read: who won today, the duels, and a card for each person.
class OverviewTab : public Tab {
    Q_OBJECT

public:
    OverviewTab(Frontends frontends, Services& services);

    void present(const Profile& profile) override;

private:
    /// The whole family; in a class, those who are here; without rankings by name, `profile` alone.
    std::vector<Profile> peopleShown(const Profile& profile) const;
    void showToday(const std::vector<Profile>& people);
    void showDuels(const std::vector<Profile>& people);
    void showCards(const std::vector<Profile>& people);

    Frontends m_frontends;
    Services& m_services;
    Canvas* m_today;
    ScrollArea* m_duels;
    TileGrid* m_cards;
};

} // namespace recre
