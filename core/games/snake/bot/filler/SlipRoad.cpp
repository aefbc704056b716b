#include "core/games/snake/bot/filler/SlipRoad.h"

namespace recre::snake {

namespace {

constexpr int stepBudget = 3'000;

/// Iterative deepening: a step takes at most one cell off the misfit, which bounds the steps still needed.
class Search {
public:
    Search(Trail& trail, const Larder& larder, Diet diet) : m_trail(trail), m_larder(larder), m_diet(diet) {}

    std::optional<Route> run(Spot behind)
    {
        for (int steps = m_trail.misfit(); m_budget > 0 && m_cutShort; ++steps) {
            m_cutShort = false;
            if (fitsWithin(steps, behind))
                return Route(m_backwards.rbegin(), m_backwards.rend());
        }
        return std::nullopt;
    }

private:
    bool fitsWithin(int steps, Spot behind)
    {
        if (m_trail.misfit() == 0)
            return true;
        if (m_trail.misfit() > steps) {
            m_cutShort = true;
            return false;
        }
        const Spot head = m_trail.head();
        for (const Spot to : m_trail.streets().neighboursOf(head)) {
            if (to == nowhere || to == behind || m_trail.covers(to))
                continue;
            const bool eats = m_larder.holds(to) && m_trail.lastOn(to) == never;
            if ((eats && m_diet == Diet::Fasting) || --m_budget < 0)
                continue;
            m_trail.advance(to, eats);
            const bool fits = fitsWithin(steps - 1, head);
            m_trail.rewindTo(m_trail.now() - 1);
            if (fits) {
                m_backwards.push_back(to);
                return true;
            }
        }
        return false;
    }

    Trail& m_trail;
    const Larder& m_larder;
    Diet m_diet;
    int m_budget = stepBudget;
    /// Whether the last pass left a route unfinished, so that a deeper one is worth trying.
    bool m_cutShort = true;
    Route m_backwards;
};

} // namespace

std::optional<Route> findSlipRoad(Trail& trail, Spot behind, const Larder& larder, Diet diet)
{
    return Search(trail, larder, diet).run(behind);
}

} // namespace recre::snake
