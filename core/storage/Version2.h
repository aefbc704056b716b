#pragma once

#include "core/storage/Connection.h"

namespace recre::storage {

/// Seats everybody, gives games in progress a table of their own, and stores each level once. A game that cannot be
/// decoded is carried over as it is.
void toVersion2(Connection& sql);

} // namespace recre::storage
