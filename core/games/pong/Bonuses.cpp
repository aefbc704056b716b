#include "core/games/pong/Bonuses.h"

namespace recre::pong {

bool Bonuses::rivalHas(int seat, Bonus bonus) const
{
    for (int rival = 0; rival < maxSeats; ++rival) {
        if (rival != seat && has(rival, bonus))
            return true;
    }
    return false;
}

void Bonuses::passTick()
{
    for (auto& ofSeat : m_ticksLeft) {
        for (int& ticks : ofSeat)
            ticks = std::max(0, ticks - 1);
    }
}

void Bonuses::countReturn(Cell middle, std::span<const Obstacle> obstacles)
{
    const auto slot = std::ranges::find(m_tokens, false, &std::optional<BonusToken>::has_value);
    if (slot == m_tokens.end() || --m_returnsUntilToken > 0)
        return;
    const Cell spread = middle.x == middle.y ? Cell{1800, 1800} : Cell{2000, 3600};
    const BonusToken token{m_random.pick(allBonuses),
                           middle + Cell{m_random.between(-spread.x, spread.x), m_random.between(-spread.y, spread.y)}};
    const CentredRect room{token.place, {BonusToken::radius, BonusToken::radius}};
    const auto coversObstacle = [&room](const Obstacle& obstacle) {
        return (obstacle.isSolid() || obstacle.kind == Obstacle::Kind::Portal) && obstacle.box.overlaps(room);
    };
    const auto coversToken = [&room](const std::optional<BonusToken>& other) {
        return other && room.overlaps({other->place, room.half});
    };
    // If the place is taken, the next return tries another.
    if (std::ranges::any_of(obstacles, coversObstacle) || std::ranges::any_of(m_tokens, coversToken))
        return;
    *slot = token;
    m_returnsUntilToken = m_random.between(2, 3);
}

std::optional<BonusToken> Bonuses::takeTouchedBy(const Ball& ball)
{
    constexpr int reach = BonusToken::radius + ballRadius;
    for (std::optional<BonusToken>& token : m_tokens) {
        if (!token)
            continue;
        const Cell away = token->place - ball.place();
        if (away.x * away.x + away.y * away.y < reach * reach)
            return std::exchange(token, std::nullopt);
    }
    return std::nullopt;
}

} // namespace recre::pong
