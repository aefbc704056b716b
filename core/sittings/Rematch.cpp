#include "core/sittings/Rematch.h"

#include "core/games/Catalogue.h"
#include "core/sittings/Lineup.h"

namespace recre {

Seating rotated(Seating seating)
{
    seating.setup = gameOf(seating.setup).rotated(seating.setup);
    seating.roster.rotate();
    return seating;
}

Seating reseated(const Seating& seating, const Roster& roster, const std::vector<Profile>& profiles)
{
    const Game& game = gameOf(seating.setup);
    Seating next{seating.setup, roster};
    Lineup lineup({}, next.roster, {});
    lineup.meet(profiles);
    for (int place = 0; place < next.roster.size(); ++place) {
        const auto before = std::ranges::find(seating.roster, next.roster[place]) - seating.roster.begin();
        const bool isNewcomer = before == seating.roster.size();
        next.setup = game.withBoost(next.setup, place,
                                    isNewcomer ? lineup.isBoosted(place)
                                               : game.isBoosted(seating.setup, static_cast<int>(before)));
    }
    return next;
}

Seating rematchOf(const Seating& seating)
{
    const Game& game = gameOf(seating.setup);
    const Seating next{game.withNextStarter(seating.setup), seating.roster};
    return next.setup.personCount() > 1 && game.isStartFixed(next.setup) ? rotated(next) : next;
}

} // namespace recre
