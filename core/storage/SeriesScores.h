#pragma once

#include "core/storage/Connection.h"
#include "core/storage/Results.h"
#include "core/storage/StoredGames.h"

/// The running score of each company in each variant.
namespace recre::storage::series {

/// `performances` is by seat.
void count(Connection& sql, const Seating& seating, const std::vector<Performance>& performances);
Series find(Connection& sql, const Seating& seating);
void reset(Connection& sql, const Seating& seating);

} // namespace recre::storage::series
