#pragma once

#include "app/pages/game/Session.h"

namespace recre {

/// What the side panel says of a sitting, whatever its game: a game given up that can be taken back, whether this one
/// counts, and who else could sit down.
class Notices {
    Q_DECLARE_TR_FUNCTIONS(Notices)

public:
    static Tip of(Sitting& sitting, Page& page, Profiles& profiles);

private:
    static QString onCounting(const Sitting& sitting);
    static Tip invitation(Sitting& sitting, Profiles& profiles);
};

} // namespace recre
