#pragma once

#include "core/play/OptionList.h"

namespace recre::pong {

enum class Rebound : std::uint8_t {
    /// The ball keeps its vertical speed.
    Classic,
    /// The point of impact sets the angle, and the ball speeds up during a rally.
    Arcade
};

enum class PaddleSize : std::uint8_t { Normal, Small, Large, Giant };

struct Options {
    Q_DECLARE_TR_FUNCTIONS(PongOptions)

public:
    static constexpr std::array matchLengths{11, 5, 21};
    static constexpr std::array reboundIds{"classic", "arcade"};
    static constexpr std::array paddleIds{"normal", "small", "large", "giant"};

    Rebound rebound = Rebound::Classic;
    int pointsToWin = 11;
    /// The paddle sizes, left then right, which serve as a handicap.
    std::array<PaddleSize, 2> paddles{};
    /// Whether the first ball goes to the right-hand seat, if there is one. Since rules 2.
    bool startsRight = false;

    std::vector<Option> describe();
    static Options fromJson(const QJsonObject& json) { return OptionList::fromJson<Options>(json); }
    QJsonObject toJson() const { return OptionList::toJson(*this); }
};

} // namespace recre::pong
