#pragma once

#include "core/cartable/PlayerData.h"
#include "core/decks/Deck.h"
#include "core/games/snake/level/Level.h"

namespace recre::cartable {

/// The contents of a `.cartable` file, which moves decks, levels and profiles between computers: see docs/cartable.md.
struct Cartable {
    std::vector<Deck> decks;
    /// JPEG files, by their hash.
    QMap<QString, QByteArray> photos;
    std::vector<snake::Level> levels;
    PlayerData players;

    /// The bytes of the file that was read, if any. Finished games stay packed in them: see Archive::resultsOf().
    QByteArray file;
    /// The format version of `file`.
    int version = 0;
};

} // namespace recre::cartable
