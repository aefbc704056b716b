#pragma once

#include "core/play/Cancellation.h"
#include "core/play/GameModel.h"

#include <functional>

namespace recre {

/// A bot's search. It owns a copy of what the seat can see, so it may run on any thread and outlive the model.
/// Once cancelled it soon returns the best move found so far.
using BotTask = std::function<Move(const Cancellation&)>;

/// Base class of the turn-based games, run by TurnDriver: one seat at a time picks a cell.
class TurnModel : public GameModel {
public:
    virtual GridSize size() const = 0;
    virtual int seatToMove() const = 0;
    virtual BotTask think(BotLevel level) const = 0;

    bool isRealTime() const final { return false; }
    Move botMove(BotLevel level) final { return think(level)({}); }
    /// Besides its use in replays, the least time that a bot takes over a move, so that people can follow.
    std::chrono::nanoseconds moveDuration() const override { return std::chrono::milliseconds(500); }

protected:
    using GameModel::GameModel;
};

} // namespace recre
