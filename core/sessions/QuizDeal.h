#pragma once

#include "core/storage/Storage.h"

namespace recre {

/// A quiz with each profile's round chosen from what they know. Any other game is left as it is. Throws a ReadError.
Setup withChosenRounds(const Seating& seating, Storage& storage, QDate today);

/// A duel at the quiz in which each profile has the deck that they last chose alone, and a small child counts. Any
/// other game is left as it is. Throws a ReadError.
Setup withOwnDecks(const Seating& seating, Storage& storage);

} // namespace recre
