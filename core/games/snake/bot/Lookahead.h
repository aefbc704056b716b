#pragma once

#include "core/games/snake/bot/ReachSearch.h"

namespace recre::snake {

/// The questions that a bot asks about the steps to come. They share an allowance of work, which bounds the time of a
/// decision on any board; as it is counted in places and not in time, play is the same on every machine.
class Lookahead {
public:
    /// A way to a food, or towards one.
    struct Errand {
        Path path;
        Pose end;
    };

    struct Outlook {
        /// The snake can get back behind its tail, or has all the room it needs.
        bool isSafe = false;
        /// If safe, the steps that takes; otherwise the places within reach.
        int room = 0;
    };

    /// Starts from the present, with a fresh allowance.
    void observe(const World& world, int seat, Random& random);
    Forecast& forecast() { return m_forecast; }
    /// The four directions, in an order drawn for this decision.
    const std::array<Direction, 4>& ways() const { return m_reachSearch.ways(); }
    /// Whether what is left of the allowance must be kept for staying alive.
    bool isTired() const;

    /// The shortest ways to at most `count` foods among the `sight` nearest places, nearest first.
    std::vector<Errand> findMeals(int count, int sight, ReachSearch::PathStyle pathStyle);
    /// After findMeals(): whether it left places unseen.
    bool isSightShort() const { return m_reachSearch.frontier() < std::ssize(m_reachSearch.places()); }
    /// After findMeals(), if isSightShort(): the way to the place at the limit of sight that is the least remote.
    Errand headFor(const std::function<int(Cell)>& remoteness) const;

    /// Plays the path, then the slide that follows if it ends on ice. False if that is fatal.
    bool play(const Path& path);
    /// From the end of the forecast. The tail counts as reached with `slack` free cells to spare, for new food may
    /// grow on the way.
    Outlook outlook(int slack);
    /// The first step of the longest life found by winding along whatever is in the way. Empty if all are fatal.
    std::optional<Direction> holdOut();

private:
    void explore(int limit, ReachSearch::PathStyle pathStyle, const ReachSearch::Judge& judge);
    /// The most steps lived, up to `enough`.
    int wind(int enough, int& loadBudget);
    Errand errandTo(int place) const;

    Forecast m_forecast;
    ReachSearch m_reachSearch;
    int m_spent = 0;
};

} // namespace recre::snake
