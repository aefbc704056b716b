#pragma once

#include <QString>

namespace recre {

/// What earns a sticker in one game: winning in enough of its variants.
struct Feat {
    /// A Picture::id that no other feat has.
    const char* sticker;
    /// What to do, as a sentence.
    QString name;
    /// A regular expression found in the keys of the variants that count. Empty for all.
    QString variants;
    int count = 1;
    int stars = 0;
    /// With no hint and no undo.
    bool isUnaided = false;
};

} // namespace recre
