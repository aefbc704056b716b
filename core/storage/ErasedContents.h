#pragma once

#include "core/database/Connection.h"
#include "core/decks/Deck.h"
#include "core/play/Record.h"

/// SQL helpers for the table `erased_contents`, which keeps imports from bringing back an erased deck or level.
namespace recre::storage::erased_contents {

/// Notes that the deck with that Deck::identity() was erased.
void addDeck(Connection& sql, const QString& identity);
/// Notes that the setup's Snake level was erased. Does nothing if it has no level, or a shipped one.
void addLevelOf(Connection& sql, const Setup& setup);
/// If the setup's deck or level was erased here and has not come back, returns the setup without it.
std::optional<Setup> anonymisedIfErased(Connection& sql, const Setup& setup);

/// The setup with an empty deck « Paquet effacé » in place of its own. Each `number`, from 1, gives another variant.
Setup withoutDeck(Setup setup, Deck::Kind kind, int number);
/// The same with an empty level « Niveau effacé ».
Setup withoutLevel(const Setup& setup, int number);

} // namespace recre::storage::erased_contents
