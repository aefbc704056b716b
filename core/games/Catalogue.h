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

/// The daily challenge (« Défi du jour »), which depends on nothing but the date. It goes round the games, and at each
/// turn a game offers its next twist.
Challenge dailyChallenge(QDate day, Audience audience = Audience::Readers);
/// The twist of a challenge's setup. Empty for any other setup.
QString twistOf(const Setup& setup);

} // namespace recre
