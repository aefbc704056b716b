#pragma once

#include "core/database/Connection.h"
#include "core/play/Progress.h"

namespace recre::storage {

/// The migration to schema 3: identities and revisions of what is edited, and the state of the shared folder.
void toVersion3(Connection& sql, const Progress& progress);

} // namespace recre::storage
