#pragma once

#include "app/pages/game/GamePresenter.h"

namespace recre {

/// What the stage says of a sitting, whatever its game: a missing gamepad, a game given up that can be taken back,
/// and whether this one counts.
class Notices {
    Q_DECLARE_TR_FUNCTIONS(Notices)

public:
    static Tip of(const GamePresenter& presenter, Page& page);

private:
    static QString onCounting(const GameSession& session);
};

} // namespace recre
