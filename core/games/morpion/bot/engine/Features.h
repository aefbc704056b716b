#pragma once

#include "core/games/morpion/bot/engine/Shape.h"

/// The inputs to which the weights apply, numbered once for the engine and for the program that fits the weights.
namespace recre::morpion::engine {

/// A side's four shapes at a square, best first.
using Shapes = std::array<Shape, allAxes.size()>;

/// The number of distinct pairs of shapes. Five is left out: the search resolves a five before it uses any weight.
inline constexpr int pairCount = (shapeCount - 1) * shapeCount / 2;

/// The six pairs among four shapes.
constexpr std::array<int, 6> pairsOf(const Shapes& shapes)
{
    const auto pair = [&](int better, int worse) {
        const int high = static_cast<int>(std::min(shapes[better], Shape::OpenFour));
        return high * (high + 1) / 2 + static_cast<int>(std::min(shapes[worse], Shape::OpenFour));
    };
    return {pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3)};
}

/// The estimate leaves out the pairs below a two, whose number tells little but the size of the board.
inline constexpr int firstEstimatedPair = pairsOf({Shape::Two}).front();

/// The threats for which the estimate has an input flag, set when a side has the threat anywhere.
inline constexpr std::array flaggedThreats{Threat::OpenThree, Threat::DoubleThree, Threat::Four, Threat::LinkedFour,
                                           Threat::FourThree};

enum class Role : std::uint8_t { ToMove, Waiting };

inline constexpr std::array bothRoles{Role::ToMove, Role::Waiting};

constexpr int pairInput(Role role, int pair)
{
    return static_cast<int>(role) * pairCount + pair;
}

/// The inputs of the estimate are the pairs, then the flags, then a constant.
constexpr int flagInput(Role role, std::size_t flag)
{
    return 2 * pairCount + static_cast<int>(static_cast<std::size_t>(role) * flaggedThreats.size() + flag);
}

inline constexpr int constantInput = flagInput(Role::Waiting, flaggedThreats.size());
inline constexpr int estimateInputCount = constantInput + 1;
inline constexpr int neuronCount = 16;

/// The integers that stand for 1. Weights are fixed-point, so that every machine plays the same moves.
inline constexpr int inputUnit = 1024;
inline constexpr int scoreUnit = 200; ///< In the logarithm of the odds of winning.
inline constexpr int rankUnit = 64;   ///< In the logarithm of a move's chance of being the best.

/// The opponent's worst threat against the side to move. Moves are ranked with different weights for each value.
enum class Danger : std::uint8_t { None, Fork, OpenFour };

inline constexpr int dangerCount = static_cast<int>(Danger::OpenFour) + 1;

/// The number of nearness classes: one for each offset within four squares, ignoring symmetry, and 0 for the rest.
inline constexpr int nearnessCount = 15;

inline int nearnessOf(Square a, Square b)
{
    static constexpr auto byDifference = [] {
        std::array<std::uint8_t, 2 * squareCount> table{};
        for (int dy = -4; dy <= 4; ++dy) {
            for (int dx = -4; dx <= 4; ++dx) {
                const auto [low, high] = std::minmax({std::max(dx, -dx), std::max(dy, -dy)});
                table[squareCount + dy * stride + dx] = static_cast<std::uint8_t>(high * (high + 1) / 2 + low);
            }
        }
        return table;
    }();
    return byDifference[squareCount + indexOf(a) - indexOf(b)];
}

/// The inputs of a rank are the pairs, then the nearness to each side's last move.
constexpr int nearnessInput(Role role, int nearness)
{
    return 2 * pairCount + static_cast<int>(role) * nearnessCount + nearness;
}

inline constexpr int rankInputCount = nearnessInput(Role::Waiting, nearnessCount);

} // namespace recre::morpion::engine
