#include "core/games/snake/bot/filler/EntryRoute.h"

namespace recre::snake {

namespace {

constexpr int stepBudget = 3'000;

/// Iterative deepening: a step takes at most one cell off the stepsUntilSafe, which bounds the steps still needed.
class Search {
public:
    Search(BodyPath& bodyPath, const FoodMap& foodMap, FoodPolicy foodPolicy)
        : m_bodyPath(bodyPath), m_foodMap(foodMap), m_foodPolicy(foodPolicy)
    {
    }

    std::optional<Route> run(CellIndex behind)
    {
        for (int steps = m_bodyPath.stepsUntilSafe(); m_budget > 0 && m_cutShort; ++steps) {
            m_cutShort = false;
            if (fitsWithin(steps, behind))
                return Route(m_backwards.rbegin(), m_backwards.rend());
        }
        return std::nullopt;
    }

private:
    bool fitsWithin(int steps, CellIndex behind)
    {
        if (m_bodyPath.stepsUntilSafe() == 0)
            return true;
        if (m_bodyPath.stepsUntilSafe() > steps) {
            m_cutShort = true;
            return false;
        }
        const CellIndex head = m_bodyPath.head();
        for (const CellIndex to : m_bodyPath.oneWayGrid().neighboursOf(head)) {
            if (to == nowhere || to == behind || m_bodyPath.covers(to))
                continue;
            const bool eats = m_foodMap.holds(to) && m_bodyPath.lastOn(to) == never;
            if ((eats && m_foodPolicy == FoodPolicy::AvoidFood) || --m_budget < 0)
                continue;
            m_bodyPath.advance(to, eats);
            const bool fits = fitsWithin(steps - 1, head);
            m_bodyPath.rewindTo(m_bodyPath.now() - 1);
            if (fits) {
                m_backwards.push_back(to);
                return true;
            }
        }
        return false;
    }

    BodyPath& m_bodyPath;
    const FoodMap& m_foodMap;
    FoodPolicy m_foodPolicy;
    int m_budget = stepBudget;
    /// Whether the last pass left a route unfinished, so that a deeper one is worth trying.
    bool m_cutShort = true;
    Route m_backwards;
};

} // namespace

std::optional<Route> findEntryRoute(BodyPath& bodyPath, CellIndex behind, const FoodMap& foodMap, FoodPolicy foodPolicy)
{
    return Search(bodyPath, foodMap, foodPolicy).run(behind);
}

} // namespace recre::snake
