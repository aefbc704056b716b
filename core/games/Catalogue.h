#pragma once

#include "core/play/Game.h"

#include <span>

namespace recre {

/// Every game that can be played, stored or shared.
std::span<const Game* const> catalogue();
QStringList gameIds();
/// Null for an unknown identifier.
const Game* findGame(const QString& id);
/// Throws a UserError for an unknown game.
const Game& gameOf(const Setup& setup);

/// The setup of the daily challenge (« Défi du jour »).
Setup dailyChallenge(QDate day, Audience audience = Audience::Readers);

} // namespace recre
