#pragma once

#include "core/storage/Connection.h"
#include "core/storage/StoredGames.h"

/// What each profile last chose, whom it plays with, and which deals it has seen. Storage says what each function does.
namespace recre::storage::habits {

void rememberChoice(Connection& sql, ProfileId profile, const Seating& seating);
std::optional<Seating> lastChoice(Connection& sql, ProfileId profile, const QString& game);
void rememberRematch(Connection& sql, ProfileId profile, const Seating& seating, QDate day);
std::optional<Seating> rematch(Connection& sql, ProfileId profile, const QString& game, QDate day);
std::vector<std::optional<ProfileId>> companions(Connection& sql, ProfileId profile);

void addSighting(Connection& sql, ProfileId profile, const Sighting& sighting);
std::vector<Sighting> sightings(Connection& sql, ProfileId profile, const QString& deal);

} // namespace recre::storage::habits
