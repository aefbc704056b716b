#pragma once

#include <QString>

namespace recre {

/// An achievement that earns a sticker among the Treasures: winning in `count` variants of one game.
struct Achievement {
    /// A Picture::id that no other achievement has.
    const char* sticker;
    /// What the player must do, as a sentence.
    QString name;
    /// A regular expression that selects the variants that count, by their key. Empty for all.
    QString variants;
    int count = 1;
    int stars = 0;
    /// Whether the wins must use no hint and no undo.
    bool isUnaided = false;
};

} // namespace recre
