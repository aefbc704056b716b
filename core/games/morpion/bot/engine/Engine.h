#pragma once

#include "core/play/Cancellation.h"
#include "core/play/Grid.h"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace recre::morpion {

namespace engine {
class TranspositionTable;
}

/// A game of five in a row, seen by the player to move.
struct Position {
    GridSize size;
    bool exactlyFive = false; ///< Six or more in a row do not win.
    std::vector<Cell> own;
    std::vector<Cell> other;
};

/// The limits of a search. The search ends at the first limit reached, or sooner if the move is obvious.
struct Budget {
    std::optional<std::chrono::milliseconds> time;
    /// Without `time`, the same position, nodes and seed always give the same move.
    std::optional<std::int64_t> nodes;
    /// Varies the choice among equal moves.
    std::uint64_t seed = 0;
    Cancellation cancellation;
};

/// The five-in-a-row engine of the expert bot. Allocates nothing until the first bestMove(). One thread at a time may
/// use an instance.
class Engine {
public:
    static constexpr int maxSide = 22;
    static constexpr std::size_t defaultTableBytes = std::size_t{16} << 20;

    explicit Engine(std::size_t tableBytes = defaultTableBytes);
    Engine(Engine&& other) noexcept;
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    /// A free cell, even when cancelled; nothing only on a full board.
    /// Throws UserError if a side exceeds `maxSide`, or if a stone is off the board or on another.
    std::optional<Cell> bestMove(const Position& position, const Budget& budget);

private:
    engine::TranspositionTable& tableFor(const Budget& budget);

    std::size_t m_tableBytes;
    std::unique_ptr<engine::TranspositionTable> m_table;
};

} // namespace recre::morpion
