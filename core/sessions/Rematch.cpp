#include "core/sessions/Rematch.h"

#include "core/games/Catalogue.h"
#include "core/sessions/PlayerSelection.h"

namespace recre {

Seating rotated(Seating seating)
{
    seating.setup = gameOf(seating.setup).rotated(seating.setup);
    seating.participants.rotate();
    return seating;
}

Seating reseated(const Seating& seating, const SeatAssignment& participants, const std::vector<Profile>& profiles)
{
    const Game& game = gameOf(seating.setup);
    Seating next{seating.setup, participants};
    PlayerSelection selection({}, next.participants, {});
    selection.setProfiles(profiles);
    for (int place = 0; place < next.participants.size(); ++place) {
        const auto before =
            std::ranges::find(seating.participants, next.participants[place]) - seating.participants.begin();
        const bool isNewcomer = before == seating.participants.size();
        next.setup = game.withBoost(next.setup, place,
                                    isNewcomer ? selection.isBoosted(place)
                                               : game.isBoosted(seating.setup, static_cast<int>(before)));
    }
    return next;
}

Seating rematchOf(const Seating& seating)
{
    const Game& game = gameOf(seating.setup);
    const Seating next{game.withNextStarter(seating.setup), seating.participants};
    return next.setup.personCount() > 1 && game.isStartFixed(next.setup) ? rotated(next) : next;
}

} // namespace recre
