#pragma once

#include "app/pages/family/Tab.h"

namespace recre {

class Button;
class Canvas;
class Label;
class Pager;
class RankingTable;

/// The FamilyPage tab for the daily challenge: today's ranking, and a profile's calendar and streak.
class ChallengeTab : public Tab {
    Q_OBJECT

public:
    explicit ChallengeTab(Services& services);

    void present(const Profile& profile) override;

private:
    void showMonth(int age);

    Services& m_services;
    std::vector<QDate> m_won;
    RankingTable* m_table;
    Label* m_nobody;
    Button* m_play;
    Pager* m_months;
    Canvas* m_calendar;
    Label* m_streak;
};

} // namespace recre
