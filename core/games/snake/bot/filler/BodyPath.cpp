#include "core/games/snake/bot/filler/BodyPath.h"

namespace recre::snake {

BodyPath::BodyPath(const OneWayGrid& oneWayGrid, std::span<const CellIndex> body)
    : m_grid(&oneWayGrid), m_lastOn(oneWayGrid.size().area(), never), m_lastBeside(oneWayGrid.pivotCount(), never)
{
    m_steps.reserve(oneWayGrid.size().area());
    for (const CellIndex spot : body)
        advance(spot, true);
}

void BodyPath::advance(CellIndex to, bool eats)
{
    const auto [block, corner] = m_grid->pivotsAt(to);
    m_steps.push_back({to, eats, soundSinceAfter(to), m_lastOn[to], {m_lastBeside[block], m_lastBeside[corner]}});
    m_lastOn[to] = m_lastBeside[block] = m_lastBeside[corner] = now();
    m_length += eats ? 1 : 0;
}

void BodyPath::rewindTo(Tick tick)
{
    for (; now() > tick; m_steps.pop_back()) {
        const Step& step = m_steps.back();
        const auto [block, corner] = m_grid->pivotsAt(step.spot);
        m_lastOn[step.spot] = step.previousOn;
        m_lastBeside[block] = step.previousBeside[0];
        m_lastBeside[corner] = step.previousBeside[1];
        m_length -= step.ate ? 1 : 0;
    }
}

Tick BodyPath::soundSinceAfter(CellIndex to) const
{
    const Lane* lane = m_steps.empty() ? nullptr : m_grid->lane(head(), to);
    return lane ? std::max(m_steps.back().soundSince, loopClosedBy(*lane) + 1) : now() + 1;
}

} // namespace recre::snake
