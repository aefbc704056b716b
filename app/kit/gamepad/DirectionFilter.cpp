#include "app/kit/gamepad/DirectionFilter.h"

#include <cmath>

namespace recre {
namespace {

using namespace std::chrono_literals;

// The two thresholds differ, so that a trembling thumb does not press twice.
constexpr qreal pressThreshold = 0.55;
constexpr qreal releaseThreshold = 0.35;
/// A push counts as straight, not diagonal, within 34 degrees of an axis.
constexpr qreal straightRatio = 1.5;
/// The wait after a diagonal, as a thumb releases one side a moment before the other.
constexpr auto settleTime = 30ms;
constexpr auto firstRepeat = 400ms;
constexpr auto nextRepeat = 120ms;

} // namespace

std::vector<Intent> DirectionFilter::follow(QPointF push, Time now)
{
    using enum Intent::Phase;
    const std::optional<Direction> before = std::exchange(m_held, directionOf(push, now));
    std::vector<Intent> intents;
    if (before && before != m_held)
        intents.push_back({.phase = Release, .direction = *before});
    if (m_held && (before != m_held || now >= m_nextRepeat)) {
        intents.push_back({.phase = before == m_held ? Repeat : Press, .direction = *m_held});
        m_nextRepeat = now + (before == m_held ? nextRepeat : firstRepeat);
    }
    return intents;
}

std::optional<Direction> DirectionFilter::directionOf(QPointF push, Time now)
{
    const qreal across = std::abs(push.x());
    const qreal along = std::abs(push.y());
    const qreal reach = std::max(across, along);
    m_isPushed = reach >= releaseThreshold;
    if (!m_isPushed)
        return std::nullopt;
    if (reach < straightRatio * std::min(across, along))
        m_settled = now + settleTime;
    if (reach < pressThreshold || now < m_settled) {
        const auto [x, y] = m_held ? offset(*m_held) : Cell{};
        return QPointF::dotProduct(push, QPointF(x, y)) >= releaseThreshold ? m_held : std::nullopt;
    }
    if (across > along)
        return push.x() < 0 ? Direction::Left : Direction::Right;
    return push.y() < 0 ? Direction::Up : Direction::Down;
}

} // namespace recre
