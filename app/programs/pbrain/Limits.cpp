#include "app/programs/pbrain/Limits.h"

#include "core/games/morpion/bot/engine/Engine.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace recre::pbrain {

std::chrono::milliseconds Limits::thinkingTime() const
{
    constexpr int movesToProvideFor = 15;
    const auto allowed = timeLeft ? std::min(turn, (*timeLeft - spent) / movesToProvideFor) : turn;
    // The manager's clock also runs while the command and the answer travel.
    const auto reserve = 10ms + allowed / 20;
    return std::max(allowed - reserve, 0ms);
}

std::size_t Limits::tableBytes() const
{
    constexpr auto usual = static_cast<std::int64_t>(morpion::Engine::defaultTableBytes);
    constexpr std::int64_t smallest = 64 << 10;
    constexpr std::int64_t restOfProcess = 16 << 20;
    return static_cast<std::size_t>(memoryBytes == 0 ? usual
                                                     : std::clamp(memoryBytes - restOfProcess, smallest, usual));
}

} // namespace recre::pbrain
