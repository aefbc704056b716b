#pragma once

#include "core/games/snake/World.h"
#include "core/play/Move.h"

namespace recre::snake {

constexpr Input toInput(std::optional<Direction> turn)
{
    return turn ? static_cast<Input>(static_cast<int>(*turn) + 1) : Input::None;
}

constexpr std::optional<Direction> toTurn(Input input)
{
    return input == Input::None ? std::nullopt : std::optional(static_cast<Direction>(static_cast<int>(input) - 1));
}

/// The turns that a person has asked for and the snake has not yet taken. Each is checked against the one before, so
/// two quick keys make a U-turn and never reverse the snake into itself.
class TurnQueue {
public:
    /// A longer queue feels like lag.
    static constexpr std::size_t capacity = 2;

    void request(Direction turn, const World& world, int seat)
    {
        const bool isUseful = m_turns.empty() ? turn != world.snakes()[seat].heading && world.mayTurn(seat, turn)
                                              : turn != m_turns.back() && turn != opposite(m_turns.back());
        if (isUseful && m_turns.size() < capacity)
            m_turns.push_back(turn);
    }

    std::optional<Direction> take()
    {
        if (m_turns.empty())
            return std::nullopt;
        const Direction turn = m_turns.front();
        m_turns.pop_front();
        return turn;
    }

    void clear() { m_turns.clear(); }

private:
    std::deque<Direction> m_turns;
};

} // namespace recre::snake
