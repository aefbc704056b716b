#pragma once

#include "core/play/Game.h"

namespace recre {

/// Converts moves to and from text, separated by spaces. `M*40` is the move M repeated forty times.
class MoveList {
    Q_DECLARE_TR_FUNCTIONS(MoveList)

public:
    static QString write(const Game& game, const std::vector<Move>& moves, int seats);
    /// Throws a UserError that gives the number of a move that cannot be read.
    static std::vector<Move> read(const Game& game, const QString& text, int seats);
};

} // namespace recre
