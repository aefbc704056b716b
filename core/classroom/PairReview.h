#pragma once

#include "core/play/Record.h"

#include <QCoreApplication>
#include <QStringList>

namespace recre {

/// Which pairs one seat found and missed in a game of Memory. Used by ClassTable.
struct PairReview {
    Q_DECLARE_TR_FUNCTIONS(PairReview)

public:
    int found = 0;
    int dealt = 0;
    /// One pair name for each time that the seat turned a card whose partner had been shown earlier, and then chose a
    /// wrong card. A pair has the same name in every deal.
    QStringList missed;

    /// Throws a UserError for a record that cannot be played.
    static PairReview of(const Record& record, int seat);
};

} // namespace recre
