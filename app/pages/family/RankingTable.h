#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/ScrollArea.h"

class QGridLayout;

namespace recre {

/// Who did best at a variant, with medals for the first three and the replay of each record.
class RankingTable : public ScrollArea {
    Q_OBJECT

public:
    explicit RankingTable(Services& services);

    void clear();
    /// Below what is there, under that heading if there is one. False, with nothing added, if nobody has played it.
    bool append(const Setup& setup, const QString& heading = {});

    static QString tallyText(Tally tally);

private:
    void buildRows(std::size_t count);
    void addRow(const Profile& profile, const Standing& standing, std::optional<int> place, const Setup& setup);

    Services& m_services;
    QGridLayout* m_rows;
    int m_nextRow = 0;
    /// One for each row. A school has hundreds, so their widgets are made as the table is scrolled.
    std::vector<std::function<void()>> m_builders;
    std::size_t m_builtCount = 0;
};

} // namespace recre
