#pragma once

#include "core/storage/Connection.h"
#include "core/storage/Storage.h"

/// What each profile was playing, and last chose to play.
namespace recre::storage::games {

void keep(Connection& sql, ProfileId profile, const Record& record);
void discard(Connection& sql, ProfileId profile, const Setup& setup);
/// Removes that sitting, and no other game that another window may have put in its place.
void end(Connection& sql, ProfileId profile, const Record& record);
/// Throws a Refusal for a game that cannot be decoded.
std::optional<Record> find(Connection& sql, ProfileId profile, const QString& slot);
std::map<QString, Storage::Progress> progress(Connection& sql, ProfileId profile);

void rememberChoice(Connection& sql, ProfileId profile, const Setup& setup);
std::optional<Setup> lastChoice(Connection& sql, ProfileId profile, const QString& game);

} // namespace recre::storage::games
