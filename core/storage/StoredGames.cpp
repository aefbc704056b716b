#include "core/storage/StoredGames.h"

#include "core/games/Catalogue.h"
#include "core/storage/Packing.h"

namespace recre {

std::vector<ProfileId> SaveHandle::owners(const SeatAssignment& participants) const
{
    std::vector profiles{host};
    for (const Participant& participant : participants) {
        if (participant.profile && participant.profile != host)
            profiles.push_back(*participant.profile);
    }
    return profiles;
}

QString kindOf(const Setup& setup)
{
    return gameOf(setup).variant(setup).key + '#' + storage::materialHashOf(setup);
}

} // namespace recre
