#include "core/games/snake/FoodSupply.h"

namespace recre::snake {
namespace {

constexpr int noServing = -1;

} // namespace

FoodSupply::FoodSupply(const Level& level, CellPool& empty, Random random, FoodExpiryMode turnover)
    : m_servingAt(level.size, noServing), m_lifetime(level.foodLifetime),
      m_movesPerStep(turnover == FoodExpiryMode::Staggered ? staggeredMoves : INT_MAX), m_random(random)
{
    for (const Food& food : level.food) {
        const int serving = static_cast<int>(m_servings.size());
        m_servings.push_back({food.kind, food.cell});
        m_servingAt[food.cell] = serving;
        if (empty.contains(food.cell))
            place(serving, food.cell, 0, empty);
        else
            ++m_unreachableCount;
    }
    if (hasNoReachableFood()) {
        m_waiting.push_back(static_cast<int>(m_servings.size()));
        m_servings.emplace_back();
        std::vector<int> changed;
        restock(0, empty, changed);
    }
}

std::optional<FoodKind> FoodSupply::at(Cell cell) const
{
    const int serving = m_servingAt[cell];
    return serving == noServing ? std::nullopt : std::optional(m_servings[serving].kind);
}

void FoodSupply::take(Cell cell)
{
    const int serving = std::exchange(m_servingAt[cell], noServing);
    m_servings[serving].cell.reset();
    m_waiting.push_back(serving);
}

void FoodSupply::restock(int step, CellPool& empty, std::vector<int>& changed)
{
    changed.insert(changed.end(), m_waiting.begin() + static_cast<std::ptrdiff_t>(m_reported), m_waiting.end());
    for (; !m_waiting.empty() && !empty.isEmpty(); m_waiting.pop_back()) {
        place(m_waiting.back(), empty.draw(m_random), step, empty);
        if (m_waiting.size() <= m_reported)
            changed.push_back(m_waiting.back());
    }
    m_reported = m_waiting.size();

    for (int moves = 0;
         moves < m_movesPerStep && m_lifetime && !m_expiries.empty() && m_expiries.front().since + *m_lifetime <= step;
         m_expiries.pop_front()) {
        const auto [serving, since] = m_expiries.front();
        if (m_servings[serving].since != since || !m_servings[serving].cell)
            continue;
        const Cell old = *m_servings[serving].cell;
        const Cell elsewhere = empty.isEmpty() ? old : empty.draw(m_random);
        m_servingAt[old] = noServing;
        empty.add(old);
        place(serving, elsewhere, step, empty);
        changed.push_back(serving);
        ++moves;
    }
}

void FoodSupply::place(int serving, Cell cell, int step, CellPool& empty)
{
    m_servings[serving].cell = cell;
    m_servings[serving].since = step;
    m_servingAt[cell] = serving;
    empty.remove(cell);
    if (m_lifetime)
        m_expiries.push_back({serving, step});
}

} // namespace recre::snake
