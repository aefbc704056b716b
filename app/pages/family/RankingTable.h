#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/ScrollArea.h"

class QGridLayout;

namespace recre {

/// Ranks the profiles in a variant, with medals and a replay button for each best game. For MedalsTab and ChallengeTab.
class RankingTable : public ScrollArea {
    Q_OBJECT

public:
    explicit RankingTable(Services& services);

    void clear();
    /// Appends the ranking of `setup`, under `heading` if any. Adds nothing and returns false if nobody has played it.
    bool append(const Setup& setup, const QString& heading = {});

    static QString tallyText(Tally tally);

private:
    void buildRows(std::size_t count);
    void addRow(const Profile& profile, const Standing& standing, std::optional<int> place, const Setup& setup);

    Services& m_services;
    QGridLayout* m_rows;
    int m_nextRow = 0;
    /// A function to build each row. A school has hundreds of rows, so their widgets are made as the table is scrolled.
    std::vector<std::function<void()>> m_builders;
    std::size_t m_builtCount = 0;
};

} // namespace recre
