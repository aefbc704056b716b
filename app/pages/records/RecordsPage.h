#pragma once

#include "app/games/frontend/Frontend.h"

class QListWidget;

namespace recre {

class Label;
class ProgressChart;
class Tabs;

/// For each game and variant: the family's best results with their replays, and the player's progress.
class RecordsPage : public Page {
    Q_OBJECT

public:
    RecordsPage(Frontends frontends, Services& services);

    void enter() override;

private:
    struct Entry {
        Profile profile;
        Standing standing;
    };

    QWidget* createDetails();
    const Frontend& chosen() const;
    void showGame();
    void showVariant();
    std::vector<Entry> ranking(const PlayedVariant& played, Ranking order) const;
    void addRow(int rank, const Entry& entry, const PlayedVariant& played);
    void replay(ResultId result);
    void exportCsv();
    static QString tallyText(Tally tally);

    Frontends m_frontends;
    Services& m_services;
    std::vector<PlayedVariant> m_variants;
    Tabs* m_tabs;
    Label* m_tally;
    QListWidget* m_list;
    QWidget* m_body = nullptr;
    Label* m_empty;
    QGridLayout* m_rows = nullptr;
    Label* m_chartTitle = nullptr;
    ProgressChart* m_chart = nullptr;
};

} // namespace recre
