#pragma once

#include "app/pages/game/GamePresenter.h"

namespace recre {

/// Builds the notice that GameArea shows about any GameSession: a missing gamepad, an abandoned game that can be
/// restored, or whether this game counts.
class Notices {
    Q_DECLARE_TR_FUNCTIONS(Notices)

public:
    static Tip of(const GamePresenter& presenter, Page& page);

private:
    static QString rankingNotice(const GameSession& session);
};

} // namespace recre
