#pragma once

#include "core/play/Fields.h"

namespace recre::pong {

enum class Rebound : std::uint8_t {
    /// The ball keeps its vertical speed.
    Classic,
    /// The point of impact sets the angle, and the ball speeds up during a rally.
    Arcade
};

enum class PaddleSize : std::uint8_t { Normal, Small, Large, Giant };

struct Options {
    static constexpr std::array matchLengths{11, 5, 21};
    static constexpr std::array reboundIds{"classic", "arcade"};
    static constexpr std::array paddleIds{"normal", "small", "large", "giant"};

    Rebound rebound = Rebound::Classic;
    int pointsToWin = 11;
    /// The paddle sizes, left then right, which serve as a handicap.
    std::array<PaddleSize, 2> paddles{};
    /// Whether the first ball goes to the right-hand seat, if there is one. Since rules 2.
    bool startsRight = false;

    static Options fromJson(const QJsonObject& json)
    {
        const Fields fields(json);
        const int points = fields.integer("points", std::ranges::min(matchLengths), std::ranges::max(matchLengths));
        if (std::ranges::count(matchLengths, points) == 0)
            fields.refuse("points");
        return {fields.choice<Rebound>("rebound", reboundIds),
                points,
                {fields.choice<PaddleSize>("left", paddleIds), fields.choice<PaddleSize>("right", paddleIds)},
                fields.flag("startsRight")};
    }

    QJsonObject toJson() const
    {
        QJsonObject json{{"rebound", idOf(rebound, reboundIds)},
                         {"points", pointsToWin},
                         {"left", idOf(paddles[0], paddleIds)},
                         {"right", idOf(paddles[1], paddleIds)}};
        if (startsRight)
            json["startsRight"] = true;
        return json;
    }
};

} // namespace recre::pong
