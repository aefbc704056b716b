#pragma once

#include "core/games/snake/bot/FoodSeeker.h"
#include "core/games/snake/bot/filler/Filler.h"

namespace recre::snake {

/// The computer player of one seat for one round; owned by Model. Sees only what a player sees, and the same seed gives
/// the same play.
///  - Easy sees a few steps around it, ignores its rivals' heads, and slips now and then.
///  - Normal takes the shortest way to food, and so ends by shutting itself in.
///  - Hard only goes for food from which it can get back to its tail.
///  - Expert fills an open board. Elsewhere it weighs the foods, keeps close to walls, winds out of tight spots, and
///    stays out of places where a rival could shut it in.
class Bot {
public:
    Bot(BotLevel level, Random random);

    /// The direction to ask for at the next step. The work is bounded whatever the board.
    Direction choose(const World& world, int seat);

private:
    std::optional<Direction> fill(const World& world);

    FoodSeeker m_foodSeeker;
    /// An expert's first decision settles whether the board is one to fill.
    bool m_mayFill;
    std::optional<Filler> m_filler;
};

} // namespace recre::snake
