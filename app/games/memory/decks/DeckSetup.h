#pragma once

#include "app/kit/services/Services.h"
#include "core/decks/Deck.h"
#include "core/play/Record.h"

namespace recre::memory {

/// `last` with another deck, on the table that suits that deck, unless the player had chosen another.
Setup withDeck(const Setup& last, const Deck& deck);

} // namespace recre::memory
