#pragma once

#include "core/games/snake/bot/ReachSearch.h"

namespace recre::snake {

/// The searches that FoodSeeker runs on a Forecast. They share a work budget, which bounds the time of a decision on
/// any board. The budget counts cells and not time, so play is the same on every machine.
class Lookahead {
public:
    /// A path to a food, or towards one.
    struct FoodRoute {
        Path path;
        Pose end;
    };

    struct Safety {
        /// Whether the snake can get back behind its tail, or has all the room it needs.
        bool isSafe = false;
        /// If `isSafe`, the steps needed to reach safety; otherwise the number of places within reach.
        int room = 0;
    };

    /// Starts a decision from the present state of `world`, with a full budget.
    void observe(const World& world, int seat, Random& random);
    Forecast& forecast() { return m_forecast; }
    /// The four directions, in an order drawn for this decision.
    const std::array<Direction, 4>& ways() const { return m_reachSearch.ways(); }
    /// Whether the rest of the budget must be kept for staying alive.
    bool isOverBudget() const;

    /// The shortest ways to at most `count` foods among the `sight` nearest places, nearest first.
    std::vector<FoodRoute> findMeals(int count, int sight, ReachSearch::PathStyle pathStyle);
    /// Whether the last findMeals() left places unexplored.
    bool hasUnexploredPlaces() const { return m_reachSearch.frontier() < std::ssize(m_reachSearch.places()); }
    /// The path to the place at the edge of the last findMeals() with the lowest `remoteness`. Requires
    /// hasUnexploredPlaces().
    FoodRoute headFor(const std::function<int(Cell)>& remoteness) const;

    /// Plays the path, then the slide that follows if it ends on ice. False if that is fatal.
    bool play(const Path& path);
    /// How safe the snake is at the end of the forecast. The tail counts as reached only with `slack` free cells to
    /// spare, since new food may appear on the way.
    Safety safety(int slack);
    /// The first step of the longest survival found by following obstacles closely. Empty if every step is fatal.
    std::optional<Direction> longestSurvivalStep();

private:
    void explore(int limit, ReachSearch::PathStyle pathStyle, const ReachSearch::Judge& judge);
    /// The most steps that the snake can survive, up to `enough`.
    int survivalSteps(int enough, int& stepsLeft);
    FoodRoute foodRouteTo(int place) const;

    Forecast m_forecast;
    ReachSearch m_reachSearch;
    int m_spent = 0;
};

} // namespace recre::snake
