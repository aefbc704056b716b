#pragma once

#include "core/play/GameModel.h"

namespace recre {

/// A real-time game: all seats act at once, every moveDuration().
class TickModel : public GameModel {
public:
    /// Called once a tick, on the GUI thread: it must fit well within a frame.
    virtual Input botInput(int seat, BotLevel level) = 0;
    /// Whether the snakes, or the like, have just been put in place and people need time to find theirs.
    virtual bool needsCountdown() const { return false; }

    bool isRealTime() const final { return true; }

    Move botMove(BotLevel level) final
    {
        Move move;
        for (int seat = 0; seat < setup().seatCount(); ++seat)
            move.setInput(seat, botInput(seat, level));
        return move;
    }

protected:
    using GameModel::GameModel;
};

} // namespace recre
