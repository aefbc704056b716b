#pragma once

#include "app/kit/input/InputAssignment.h"
#include "app/kit/services/Navigator.h"
#include "app/kit/services/Profiles.h"
#include "app/kit/settings/Preferences.h"
#include "app/kit/sound/SoundPlayer.h"
#include "app/kit/sound/Voice.h"
#include "core/decks/Photos.h"
#include "core/sessions/SessionManager.h"

namespace recre {

/// The shared objects that the window passes to every page and scene. They outlive all pages and scenes.
struct Services {
    Navigator& navigator;
    Preferences& preferences;
    /// For reading. Games are written through `sessions`.
    Storage& storage;
    SessionManager& sessions;
    Profiles& profiles;
    SoundPlayer& sounds;
    Voice& voice;
    InputAssignment& inputs;
    /// The folder of the database, and of the player's own levels and decks.
    QString dataFolder;
};

/// The keyboard keys that a seat plays with.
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
