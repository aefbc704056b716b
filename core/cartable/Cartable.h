#pragma once

#include "core/cartable/PlayerData.h"
#include "core/decks/Deck.h"
#include "core/games/snake/level/Level.h"
#include "core/revisions/VersionedItem.h"

namespace recre::cartable {

/// The identity and revisions of something in a cartable.
struct CarriedItem {
    VersionedItem item;
    /// The item's place among the cartable's decks, levels or people. Empty for a class, and for a removed item.
    std::optional<int> index;
};

/// The contents of a `.cartable` file, which moves decks, levels and profiles between computers: see docs/cartable.md.
struct Cartable {
    std::vector<Deck> decks;
    /// JPEG files, by their hash.
    QMap<QString, QByteArray> photos;
    std::vector<snake::Level> levels;
    PlayerData players;
    /// Empty in a cartable of release 1.1.
    std::vector<CarriedItem> items;

    /// The bytes of the file that was read, if any. Finished games stay packed in them: see Archive::resultsOf().
    QByteArray file;
    /// The format version of `file`.
    int version = 0;
};

} // namespace recre::cartable
