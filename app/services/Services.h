#pragma once

#include "app/services/Navigator.h"
#include "app/services/Profiles.h"
#include "app/settings/Preferences.h"
#include "app/sound/SoundPlayer.h"
#include "core/storage/Storage.h"

namespace recre {

/// What the window lends to every page and scene. It outlives them all.
struct Services {
    Navigator& navigator;
    Preferences& preferences;
    Storage& storage;
    Profiles& profiles;
    SoundPlayer& sounds;
    /// Holds the database, and the player's own levels and decks.
    QString dataFolder;
};

} // namespace recre
