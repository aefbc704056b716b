#pragma once

#include "core/games/pong/Obstacle.h"
#include "core/play/Random.h"
#include "core/play/SeatType.h"

#include <span>

namespace recre::pong {

/// Seeds pick among these by position, so the list may never change.
enum class Bonus : std::uint8_t {
    LargePaddle,
    /// The other seats' paddles are shorter.
    SmallRivals,
    /// The owner's returns bend.
    Curve,
    /// A ball that comes to the owner slows down in their half of the court.
    Slow,
    // The others end at their one use.
    /// The next return sends two balls.
    SecondBall,
    /// The next return is faster.
    Smash,
    /// A wall saves one missed ball.
    Shield
};

inline constexpr std::array allBonuses{Bonus::LargePaddle, Bonus::SmallRivals, Bonus::Curve, Bonus::Slow,
                                       Bonus::SecondBall,  Bonus::Smash,       Bonus::Shield};

/// A bonus that waits in mid-court.
struct BonusToken {
    static constexpr int radius = 480;

    Bonus bonus = Bonus::LargePaddle;
    Cell place;

    friend bool operator==(const BonusToken&, const BonusToken&) = default;
};

/// The tokens of a Court, and the time for which each seat still has each bonus. Court applies the effects.
class Bonuses {
public:
    static constexpr int maxTokens = 3;
    static constexpr int durationTicks = 10 * ticksPerSecond;

    explicit Bonuses(Random random) : m_random(random) {}

    /// The tokens keep their index for as long as they wait.
    const std::array<std::optional<BonusToken>, maxTokens>& tokens() const { return m_tokens; }
    int ticksLeft(int seat, Bonus bonus) const { return m_ticksLeft[seat][static_cast<std::size_t>(bonus)]; }
    bool has(int seat, Bonus bonus) const { return ticksLeft(seat, bonus) > 0; }
    bool rivalHas(int seat, Bonus bonus) const;

    void give(int seat, Bonus bonus) { m_ticksLeft[seat][static_cast<std::size_t>(bonus)] = durationTicks; }
    /// Ends that bonus, and returns whether the seat had it.
    bool use(int seat, Bonus bonus) { return std::exchange(m_ticksLeft[seat][static_cast<std::size_t>(bonus)], 0) > 0; }
    void dropAllOf(int seat) { m_ticksLeft[seat] = {}; }
    void passTick();
    /// Counts a return. Every few, a token appears near `middle`, clear of the obstacles.
    void countReturn(Cell middle, std::span<const Obstacle> obstacles);
    /// Removes and returns a token that the ball touches.
    std::optional<BonusToken> takeTouchedBy(const Ball& ball);

private:
    Random m_random;
    int m_returnsUntilToken = 1;
    std::array<std::optional<BonusToken>, maxTokens> m_tokens;
    std::array<std::array<int, allBonuses.size()>, maxSeats> m_ticksLeft{};
};

} // namespace recre::pong
