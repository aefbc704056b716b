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
    void addRow(const Profile& profile, const Standing& standing, std::optional<int> place, const Setup& setup);

    Services& m_services;
    QGridLayout* m_rows;
    int m_nextRow = 0;
};

} // namespace recre
