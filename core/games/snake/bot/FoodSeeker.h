#pragma once

#include "core/games/snake/bot/DistanceMap.h"
#include "core/games/snake/bot/Lookahead.h"

namespace recre::snake {

/// Bot's strategy for any level: goes for food when that looks safe, and otherwise just stays alive.
class FoodSeeker {
public:
    FoodSeeker(BotLevel level, Random random);

    Direction choose(const World& world, int seat);

private:
    using FoodRoute = Lookahead::FoodRoute;

    /// What the snake must be able to do after eating, for a route to count as safe.
    enum class Caution : std::uint8_t { OffTheIce, BackToTail, BackToTailWithSlack };

    void observe(const World& world, int seat);
    std::optional<Direction> beginnerMistake();
    std::optional<Direction> stepTowardsFood();
    std::optional<FoodRoute> findFoodRoute();
    std::optional<FoodRoute> findDetour();
    FoodRoute headForDistantFood();
    double effort(const FoodRoute& meal) const;
    bool isSound(const FoodRoute& foodRoute);
    Caution caution() const;
    std::optional<Direction> waitingStep();
    Direction keepClearOfRivals(Direction wish);

    const World& world() const { return *m_world; }
    const Snake& snake() const { return m_world->snakes()[m_seat]; }
    bool hasRivals() const;

    BotLevel m_level;
    Random m_random;
    Lookahead m_lookahead;
    DistanceMap m_distanceMap;
    /// The rest of the route being followed.
    std::optional<FoodRoute> m_foodRoute;
    /// The world of the decision being made.
    const World* m_world = nullptr;
    int m_seat = 0;
    int m_score = 0;
    /// Steps since the last meal spent without a route to follow.
    int m_idleSteps = 0;
    int m_stepsToYield = 0;
};

} // namespace recre::snake
