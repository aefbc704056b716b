#include "core/sittings/Rematch.h"

#include "core/games/Catalogue.h"

namespace recre {

Seating rotated(Seating seating)
{
    seating.setup = gameOf(seating.setup).rotated(seating.setup);
    seating.roster.rotate();
    return seating;
}

Seating rematchOf(const Seating& seating)
{
    const Game& game = gameOf(seating.setup);
    const Seating next{game.withNextStarter(seating.setup), seating.roster};
    return next.setup.personCount() > 1 && game.isStartFixed(next.setup) ? rotated(next) : next;
}

} // namespace recre
