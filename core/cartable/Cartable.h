#pragma once

#include "core/cartable/PlayerData.h"
#include "core/decks/Deck.h"
#include "core/games/snake/level/Level.h"

namespace recre::cartable {

/// What one `.cartable` file holds: see docs/cartable.md.
struct Cartable {
    std::vector<Deck> decks;
    /// JPEG files, by their hash.
    QMap<QString, QByteArray> photos;
    std::vector<snake::Level> levels;
    PlayerData players;

    /// The file that it was read from, if any, in which the finished games stay packed: see Archive::resultsOf().
    QByteArray file;
    /// That file's format.
    int version = 0;
};

} // namespace recre::cartable
