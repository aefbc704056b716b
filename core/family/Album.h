#pragma once

#include "core/games/Catalogue.h"
#include "core/storage/Storage.h"

namespace recre {

struct Sticker {
    /// A Picture::id.
    QString picture;
    /// What earns it, as a sentence.
    QString feat;
    int done = 0;
    int needed = 1;
    /// Null if it is not earned in one game.
    const Game* game = nullptr;

    friend bool operator==(const Sticker&, const Sticker&) = default;
    bool isEarned() const { return done >= needed; }
};

/// A profile's stickers. Nothing of it is stored: it follows from their results, however old.
class Album {
    Q_DECLARE_TR_FUNCTIONS(Album)

public:
    /// Throws a ReadError.
    Album(Storage& storage, ProfileId profile, std::span<const Game* const> games = catalogue());

    /// The easiest first, with the games in turn.
    const std::vector<Sticker>& stickers() const { return m_stickers; }
    int earnedCount() const;
    /// What to try next. Empty once it is full.
    std::optional<Sticker> next() const;
    std::vector<Sticker> earnedSince(const Album& earlier) const;

private:
    std::vector<Sticker> m_stickers;
};

} // namespace recre
