#include "core/games/pong/Pong.h"

namespace recre::pong {

Setup Pong::gentlest() const
{
    // The classic ball does not speed up.
    return withBoost(setupFor({.pointsToWin = 5}, classic().players), 0, true);
}

Setup Pong::forTournament(const std::vector<SeatType>& players, Audience /*audience*/) const
{
    return setupFor({.rebound = Rebound::Arcade, .pointsToWin = 5}, players);
}

std::vector<Achievement> Pong::achievements() const
{
    return {{"balloon", tr("Gagnez un match de Pong.")},
            {"fish", tr("Battez l’ordinateur normal à Pong."), "normal\\+"},
            {"banana", tr("Gagnez un match de Pong en 21 points."), "/21/"},
            {"car", tr("Battez l’ordinateur difficile à Pong."), "/(normal|small)-\\w+/hard\\+"},
            {"rabbit", tr("Battez l’expert à Pong."), "/(normal|small)-\\w+/expert\\+"}};
}

} // namespace recre::pong
