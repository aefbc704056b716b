#pragma once

#include "core/games/snake/level/Level.h"
#include "core/play/Boosts.h"
#include "core/play/OptionList.h"

namespace recre::snake {

enum class Speed : std::uint8_t { Normal, Slow, Fast };

struct Options {
    Q_DECLARE_TR_FUNCTIONS(SnakeOptions)

public:
    static constexpr int maxRounds = 9;
    /// The number of level ids that a game code can hold.
    static constexpr int levelIds = 256;
    static constexpr std::array speedIds{"normal", "slow", "fast"};

    /// The level to play. withSnakes() adds snakes if it has fewer than there are seats.
    Level level;
    /// The ShippedLevel::id of `level`; 0 for a personal level.
    int shipped = 0;
    bool gentle = false;
    /// Rounds to win, with several snakes.
    int rounds = 3;
    /// Since rules 3, as is `boosts`.
    Speed speed = Speed::Normal;
    /// The seats whose snake is gentle: see Snake::isGentle.
    Boosts boosts;

    std::vector<Option> describe();
    static Options fromJson(const QJsonObject& json) { return OptionList::fromJson<Options>(json); }
    QJsonObject toJson() const { return OptionList::toJson(*this); }
};

} // namespace recre::snake
