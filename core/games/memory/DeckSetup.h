#pragma once

#include "core/decks/Deck.h"
#include "core/play/Record.h"

namespace recre::memory {

/// Returns `last` with `deck` and the table size that suits it, unless the player had chosen another size.
Setup withDeck(const Setup& last, const Deck& deck);

} // namespace recre::memory
