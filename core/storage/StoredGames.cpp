#include "core/storage/StoredGames.h"

#include "core/games/Catalogue.h"
#include "core/storage/Packing.h"

namespace recre {

std::vector<ProfileId> Hold::keepers(const Roster& roster) const
{
    std::vector profiles{host};
    for (const Sitter& sitter : roster) {
        if (sitter.profile && sitter.profile != host)
            profiles.push_back(*sitter.profile);
    }
    return profiles;
}

QString kindOf(const Setup& setup)
{
    return gameOf(setup).variant(setup).key + '#' + storage::materialHashOf(setup);
}

} // namespace recre
