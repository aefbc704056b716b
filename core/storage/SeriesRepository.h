#pragma once

#include "core/storage/Repository.h"
#include "core/storage/Results.h"
#include "core/storage/StoredGames.h"

namespace recre {

/// Stores the running score of each group of players in each variant, which is shown from one rematch to the next.
class SeriesRepository : public Repository {
public:
    using Repository::Repository;

    Series find(const Seating& seating) const;
    void reset(const Seating& seating);

    /// Adds a finished game to its series. `performances` is indexed by seat.
    static void count(storage::Connection& sql, const Seating& seating, const std::vector<Performance>& performances);
};

} // namespace recre
