#pragma once

#include "core/play/Record.h"

#include <QCoreApplication>
#include <QStringList>

namespace recre {

/// What one seat did with the pairs of a game of Memory.
struct PairReview {
    Q_DECLARE_TR_FUNCTIONS(PairReview)

public:
    int found = 0;
    int dealt = 0;
    /// The name of a pair, for each time that the seat turned one of its cards, the other having been shown earlier,
    /// and then chose a wrong one. A name is the same in every deal.
    QStringList missed;

    /// Throws a UserError for a record that cannot be played.
    static PairReview of(const Record& record, int seat);
};

} // namespace recre
