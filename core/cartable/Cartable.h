#pragma once

#include "core/games/memory/Deck.h"
#include "core/games/snake/level/Level.h"
#include "core/storage/Ledger.h"

namespace recre::cartable {

/// What one `.cartable` file holds: see docs/cartable.md.
struct Cartable {
    std::vector<memory::Deck> decks;
    /// JPEG files, by their hash.
    QMap<QString, QByteArray> photos;
    std::vector<snake::Level> levels;
    Ledger ledger;
};

} // namespace recre::cartable
