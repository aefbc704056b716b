#pragma once

#include "core/games/morpion/bot/engine/History.h"
#include "core/games/morpion/bot/engine/ThreatSearch.h"
#include "core/games/morpion/bot/engine/TranspositionTable.h"

namespace recre::morpion::engine {

/// A principal-variation search with iterative deepening. Engine creates one for each move.
class Search {
public:
    Search(Board& board, TranspositionTable& table, BudgetTracker& meter);

    /// The best of `moves`, which must be sorted best first and not empty. The depth returned is that of the last pass
    /// that gave a score.
    SearchResult bestOf(MoveList moves);

private:
    /// A position to search. Only scores between `alpha` and `beta` need to be exact.
    struct Node {
        int ply;
        Depth depth;
        Score alpha;
        Score beta;
        bool followsPass = false;

        bool isPrincipal() const { return beta - alpha > 1; }
        Node child(Depth cost) const { return {ply + 1, depth - cost, -beta, -alpha}; }
        Node probe(Depth cost) const { return {ply + 1, depth - cost, -alpha - 1, -alpha}; }
    };

    /// Where a move comes among those of its position.
    struct MoveOrder {
        int tried; ///< How many moves came before this one.
        int gap;   ///< How far this move's rank is below the highest.
    };

    /// What is kept for each distance from the root.
    struct Frame {
        MoveList moves;
        Square killer = Square::None; ///< The last move to cause a cut-off at this ply.
    };

    Score searchRoot(MoveList& moves, Depth depth);
    Score search(const Node& node);
    Score searchAfter(Square move, const Node& child);
    std::optional<Score> cutShort(const Node& node);
    SearchResult searchMoves(Node node, Square expected);
    Score searchMove(const Node& node, Square move, MoveOrder moveOrder);
    MoveList& rankedMoves(int ply);
    static bool isLikely(const Node& node, MoveOrder moveOrder);
    bool isWorthTrying(const Node& node, Square move, MoveOrder moveOrder) const;
    Depth reductionFor(const Node& node, Square move, MoveOrder moveOrder) const;
    bool isThreatened() const { return m_board.has(opponent(m_board.toMove()), Threat::OpenFour); }

    Board& m_board;
    TranspositionTable& m_table;
    BudgetTracker& m_meter;
    ThreatSearch m_threatSearch;
    std::vector<Frame> m_frames;
    History m_history;
};

} // namespace recre::morpion::engine
