#pragma once

#include "app/kit/input/InputAssignment.h"
#include "app/kit/services/Navigator.h"
#include "app/kit/services/Profiles.h"
#include "app/kit/settings/Preferences.h"
#include "app/kit/sound/SoundPlayer.h"
#include "core/decks/Photos.h"
#include "core/sessions/SessionManager.h"

namespace recre {

/// What the window lends to every page and scene. It outlives them all.
struct Services {
    Navigator& navigator;
    Preferences& preferences;
    /// For reading. Games are written through the sittings.
    Storage& storage;
    SessionManager& sessions;
    Profiles& profiles;
    SoundPlayer& sounds;
    InputAssignment& inputs;
    /// Holds the database, and the player's own levels and decks.
    QString dataFolder;
};

/// What a seat plays with, on the keyboard.
inline std::vector<KeySet> keysOf(int seat, const SeatAssignment& participants, const Services& services)
{
    const std::vector<int> sets = services.inputs.keySetsOf(seat, participants);
    std::vector<KeySet> keys(sets.size());
    std::ranges::transform(sets, keys.begin(),
                           [&services](int set) { return services.preferences.settings().keys.set(set); });
    return keys;
}

/// Where the player's own decks are kept, with their photos.
inline QString decksFolder(const Services& services)
{
    return decksFolderIn(services.dataFolder);
}

} // namespace recre
