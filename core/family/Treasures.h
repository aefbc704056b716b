#pragma once

#include "core/games/Catalogue.h"
#include "core/storage/Storage.h"

namespace recre {

/// Something to win and wear, and how far a profile is from it.
struct Treasure {
    Wearable item;
    /// How to earn it, as a sentence.
    QString condition;
    /// The stars or the wins so far, up to `needed`.
    int done = 0;
    int needed = 1;
    /// The value of `done` at which the progress bar is empty: the stars needed for the treasure before.
    int start = 0;
    /// The game in which a sticker is earned. Null if the treasure belongs to no single game.
    const Game* game = nullptr;

    friend bool operator==(const Treasure&, const Treasure&) = default;

    bool isEarned() const { return done >= needed; }
    bool isSticker() const { return std::holds_alternative<Sticker>(item); }
    /// From 0 to 1.
    double progress() const { return std::max(0, done - start) / static_cast<double>(needed - start); }
};

/// What one game added to a profile's treasures.
struct Reward {
    /// Zero once the day's limit is reached: see ResultRepository::dailyStarLimit.
    int stars = 0;
    std::vector<Treasure> treasures;
    /// The next treasure that stars will bring, if any is left.
    std::optional<Treasure> next;
};

/// A profile's treasures: things that come with stars, and stickers that come with achievements. Never stored: they
/// are computed from the profile's results, however old.
class Treasures {
    Q_DECLARE_TR_FUNCTIONS(Treasures)

public:
    /// Throws a ReadError.
    Treasures(Storage& storage, ProfileId profile, std::span<const Game* const> games = catalogue());

    int stars() const { return m_stars; }
    /// What stars bring, in the order in which it comes, and then the stickers, easiest first.
    const std::vector<Treasure>& all() const { return m_all; }
    std::vector<Treasure> earned() const;
    /// The number of stickers earned in a game.
    int stickerCount(const Game& game) const;
    std::optional<Treasure> nextByStars() const;
    /// The easiest sticker that is left. A small child is offered only those that the picture of a game can explain.
    std::optional<Treasure> nextSticker(Audience audience = Audience::Readers) const;
    Reward rewardSince(const Treasures& earlier) const;

private:
    void addStarTreasures();
    void addStickers(Storage& storage, ProfileId profile, std::span<const Game* const> games);

    int m_stars = 0;
    std::vector<Treasure> m_all;
};

} // namespace recre
