#pragma once

#include "core/cartable/Cartable.h"

namespace recre::cartable {

struct Report {
    /// In the cartable's order.
    std::vector<Arrival> decks;
    std::vector<Arrival> levels;
    int newPhotos = 0;
    LedgerReport ledger;
};

/// What merging would do. It changes nothing. Both throw a Refusal.
Report preview(const Cartable& cartable, const QString& dataFolder);
/// Adds all that the folder lacks, or else nothing; what it holds stays as it is. See ledger::merge() for `samePeople`.
Report merge(const Cartable& cartable, const QString& dataFolder, const std::set<int>& samePeople = {});

} // namespace recre::cartable
