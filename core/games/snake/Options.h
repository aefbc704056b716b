#pragma once

#include "core/games/snake/level/Level.h"
#include "core/play/Boosts.h"

#include <QJsonObject>

namespace recre::snake {

enum class Speed : std::uint8_t { Normal, Slow, Fast };

struct Options {
    static constexpr int maxRounds = 9;
    /// As many as a game code can tell apart.
    static constexpr int levelIds = 256;
    static constexpr std::array speedIds{"normal", "slow", "fast"};

    /// Seats beyond its snakes get a place from withSnakes().
    Level level;
    /// The identifier of the shipped level that it is; 0 for anybody's own.
    int shipped = 0;
    bool gentle = false;
    /// Rounds to win, with several snakes.
    int rounds = 3;
    /// Since rules 3, as are the boosts.
    Speed speed = Speed::Normal;
    /// A gentle snake among the others.
    Boosts boosts;

    static Options fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
};

} // namespace recre::snake
