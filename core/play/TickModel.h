#pragma once

#include "core/play/GameModel.h"

namespace recre {

/// Base class of the real-time games, run by TickDriver: all seats act at once, every moveDuration().
class TickModel : public GameModel {
public:
    /// A bot's input for this tick. Called on the GUI thread, so it must take much less than a frame. Needed
    /// only with Game::Traits::hasBot.
    virtual Input botInput(int /*seat*/, BotLevel /*level*/) { return Input::None; }
    /// Whether the pieces (snakes, say) have just been placed, so that people need time to find theirs.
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
