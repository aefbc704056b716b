#include "core/games/snake/bot/DistanceMap.h"

namespace recre::snake {
namespace {

constexpr int cellsPerUpdate = 30'000;

} // namespace

void DistanceMap::update(const World& world, Cell head)
{
    const bool isWalledOff = m_food && m_edge.empty() && m_moves[head] == 0 && world.terrain()[head] == Ground::Grass;
    if (isWalledOff)
        m_givenUp.edit(*m_food) = true;
    if (!m_food || isWalledOff || !world.foodAt(*m_food))
        aim(world, head);
    for (int left = cellsPerUpdate; left > 0 && !m_edge.empty(); m_edge.pop_front())
        left -= spreadFrom(m_edge.front(), world.terrain());
}

void DistanceMap::aim(const World& world, Cell head)
{
    m_food = nearestFood(world, head, [this](Cell cell) { return !m_givenUp[cell]; });
    m_moves.clear();
    m_edge.clear();
    if (!m_food) {
        m_givenUp.clear();
        return;
    }
    m_moves.edit(*m_food) = 1;
    m_edge.push_back(*m_food);
}

int DistanceMap::spreadFrom(Cell cell, const Terrain& terrain)
{
    // Every move can be made backwards, so the way from the food is also the way to it.
    int looked = 0;
    const int moves = m_moves[cell] + 1;
    for (const Direction way : allDirections) {
        auto to = terrain.next(cell, way);
        for (++looked; to && *to != cell && terrain[*to] == Ground::Ice; ++looked)
            to = terrain.next(*to, way);
        if (to && terrain[*to] == Ground::Grass && m_moves[*to] == 0) {
            m_moves.edit(*to) = moves;
            m_edge.push_back(*to);
        }
    }
    return looked;
}

int DistanceMap::remoteness(Cell cell) const
{
    constexpr int unmapped = Level::maxSide * Level::maxSide;
    if (const int moves = m_moves[cell]; moves > 0)
        return moves;
    return unmapped + (m_food ? manhattanDistance(cell, *m_food) : 0);
}

} // namespace recre::snake
