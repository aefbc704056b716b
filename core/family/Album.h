#pragma once

#include "core/games/Catalogue.h"
#include "core/storage/Storage.h"

namespace recre {

struct Treasure {
    /// A Picture::id.
    QString picture;
    /// How to earn the sticker, as a sentence.
    QString achievement;
    int done = 0;
    int needed = 1;
    /// The game in which the sticker is earned. Null if it belongs to no single game.
    const Game* game = nullptr;

    friend bool operator==(const Treasure&, const Treasure&) = default;
    bool isEarned() const { return done >= needed; }
};

/// A profile's stickers. Never stored: they are computed from the profile's results, however old.
class Album {
    Q_DECLARE_TR_FUNCTIONS(Album)

public:
    /// Throws a ReadError.
    Album(Storage& storage, ProfileId profile, std::span<const Game* const> games = catalogue());

    /// All the stickers, easiest first, alternating between games.
    const std::vector<Treasure>& stickers() const { return m_stickers; }
    int earnedCount() const;
    /// The stars under a game on a small child's home page: one for each sticker earned in it, up to three.
    int starsIn(const Game& game) const;
    /// The next sticker to try for. Empty once all are earned.
    std::optional<Treasure> next() const;
    std::vector<Treasure> earnedSince(const Album& earlier) const;

private:
    std::vector<Treasure> m_stickers;
};

} // namespace recre
