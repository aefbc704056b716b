#pragma once

#include "core/games/morpion/bot/engine/Score.h"
#include "core/games/morpion/bot/engine/Shape.h"

namespace recre::morpion::engine {

/// In tenths: whole numbers give the same moves on every machine.
struct Weight {
    int alone;
    int synergy; ///< Two shapes that cross add the product of theirs.
};

/// A weight for each value of a Prospect.
struct ShapeWeights {
    Weight toMove;
    Weight waiting;
    Weight attack;
    Weight defence;
};

/// Fitted to games of the engine against itself (docs/engine.md), except the last two, which the search resolves.
inline constexpr std::array<ShapeWeights, shapeCount> weights{{
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}},               // Dead
    {{0, 0}, {-4, 0}, {-25, 12}, {-10, 3}},         // One
    {{-1, 7}, {2, 5}, {34, 15}, {-81, 17}},         // OpenOne
    {{-3, 8}, {-1, 9}, {-42, 21}, {-42, 17}},       // Two
    {{-9, 31}, {24, 15}, {95, 42}, {-5, 34}},       // OpenTwo
    {{-35, 51}, {29, 23}, {342, 35}, {94, 39}},     // WideTwo
    {{20, 33}, {29, 27}, {188, 42}, {98, 35}},      // Three
    {{181, 92}, {76, 83}, {917, 48}, {397, 64}},    // OpenThree
    {{69, 164}, {65, 108}, {1219, 38}, {713, 62}},  // WideThree
    {{255, 149}, {72, 242}, {1364, 1}, {465, 97}},  // Four
    {{655, 149}, {472, 242}, {1764, 1}, {865, 97}}, // OpenFour
    {{655, 149}, {472, 242}, {1764, 1}, {865, 97}}, // Five
}};

/// What having the move is worth.
inline constexpr Score tempo = 37;

} // namespace recre::morpion::engine
