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

std::vector<Challenge> Pong::challenges(Audience audience) const
{
    using enum PaddleSize;
    const auto match = [this](BotLevel level, Rebound rebound, std::array<PaddleSize, 2> paddles) {
        return setupFor({.rebound = rebound, .pointsToWin = 5, .paddles = paddles}, {SeatType{}, SeatType{level}});
    };
    if (audience == Audience::SmallChild)
        return {{tr("Une raquette géante."), match(BotLevel::Easy, Rebound::Classic, {Giant, Small})}};
    return {{tr("La balle accélère."), match(BotLevel::Easy, Rebound::Arcade, {Normal, Normal})},
            {tr("Des raquettes minuscules."), match(BotLevel::Easy, Rebound::Classic, {Small, Small})},
            {tr("Une raquette géante."), match(BotLevel::Normal, Rebound::Arcade, {Giant, Small})}};
}

} // namespace recre::pong
