#pragma once

#include "app/pages/family/Tab.h"

class QListWidget;

namespace recre {

class Label;
class ProgressChart;
class RankingTable;
class Tabs;

/// The FamilyPage tab that shows, by game and variant, the family's best results and the profile's latest scores.
class MedalsTab : public Tab {
    Q_OBJECT

public:
    MedalsTab(Frontends frontends, Services& services);

    void present(const Profile& profile) override;

private:
    const Game& chosen() const;
    void showGame(int row = 0);
    void showVariant();

    Frontends m_frontends;
    Services& m_services;
    Profile m_person;
    std::vector<PlayedVariant> m_variants;

    Tabs* m_games;
    Label* m_tally;
    QListWidget* m_list;
    RankingTable* m_table;
    Label* m_chartTitle;
    ProgressChart* m_chart;
    QWidget* m_body = nullptr;
    Label* m_empty;
};

} // namespace recre
