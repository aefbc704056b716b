#include "core/games/morpion/Morpion.h"

namespace recre::morpion {

Setup Morpion::gentlest() const
{
    return withBoost(setupFor({}, {SeatType{}, SeatType{BotLevel::Easy}}), 0, true);
}

Setup Morpion::forTournament(const std::vector<SeatType>& players, Audience audience) const
{
    // Players old enough to read would draw every game on 3 × 3.
    return setupFor({audience == Audience::SmallChild ? Rules{} : fourInARow}, players);
}

std::vector<Achievement> Morpion::achievements() const
{
    return {{"frog", tr("Gagnez une partie de Morpion.")},
            {"crab", tr("Battez l’ordinateur normal au Morpion."), "normal\\+"},
            {"tree", tr("Alignez cinq marques au Morpion."), "^\\w+/5/"},
            {"cactus", tr("Battez l’ordinateur difficile au Morpion, sans aide."), "hard\\+(?!.*/boost)", 1, 0, true},
            {"fox", tr("Battez l’expert au Morpion, sur une grande grille et sans aide."), "expert\\+(?!.*/boost)", 1,
             0, true}};
}

} // namespace recre::morpion
