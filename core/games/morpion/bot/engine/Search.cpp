#include "core/games/morpion/bot/engine/Search.h"

#include <algorithm>

namespace recre::morpion::engine {

namespace {

constexpr Depth maxDepth = 40 * onePly;
/// A win or a loss may rest on a pruned move, so it is believed only once deeper searches have found it again.
constexpr int confirmationsNeeded = 4;
/// Answering a three costs little depth, so that sequences of threats are followed much further than quiet play.
constexpr Depth defenceCost = onePly / 2;
/// How much the estimate may be wrong for each move left to search.
constexpr Score marginPerPly = 90;

constexpr int expectedBonus = 1'000'000;
constexpr int killerBonus = 40;

/// The base-2 logarithm, in quarters.
constexpr int quarterLog(int value)
{
    const auto square = static_cast<std::uint64_t>(value) * static_cast<std::uint64_t>(value);
    return static_cast<int>(std::bit_width(square * square)) - 1;
}

} // namespace

Search::Search(Board& board, TranspositionTable& table, Meter& meter)
    : m_board(board), m_table(table), m_meter(meter), m_threatSearch(board, meter), m_frames(maxPly)
{
}

Square Search::bestOf(MoveList moves)
{
    int confirmations = 0;
    for (Depth depth = onePly; depth <= maxDepth && !m_meter.isSpent(); depth += onePly) {
        const Score score = searchRoot(moves, depth);
        confirmations = isWin(score) || isLoss(score) ? confirmations + 1 : 0;
        if (confirmations > confirmationsNeeded)
            break;
    }
    return moves.front().square;
}

/// Brings each better move to the front, so that an unfinished pass still leaves the best known move there.
Score Search::searchRoot(MoveList& moves, Depth depth)
{
    Node root{0, depth, -infinity, infinity};
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        const Score score = searchMove(root, move->square, static_cast<int>(move - moves.begin()));
        if (m_meter.isSpent())
            break;
        if (score > root.alpha) {
            root.alpha = score;
            std::rotate(moves.begin(), move, move + 1);
        }
    }
    return root.alpha;
}

/// The score means nothing once the meter is spent.
Score Search::search(const Node& node)
{
    m_meter.countNode();
    if (const std::optional<Score> outcome = plainOutcome(m_board, node.ply))
        return *outcome;
    if (node.ply >= maxPly || m_meter.isSpent())
        return m_board.estimate();
    if (const SquareSet& fives = m_board.squares(opponent(m_board.toMove()), Threat::Five); !fives.empty())
        return searchAfter(fives.first(), node.child(0));
    // No win from here can be faster than the one already found.
    if (node.alpha >= winAt(node.ply + 5))
        return node.alpha;
    if (node.depth <= 0)
        return searchHorizon(node);

    const std::optional<Finding> known = m_table.find(m_board.hash(), node.ply);
    if (known && known->depth >= node.depth && !node.isPrincipal() && known->settles(node.alpha, node.beta))
        return known->score;
    if (const std::optional<Score> win = known ? std::nullopt : m_threatSearch.findWin(node.ply))
        return *win;
    if (const std::optional<Score> score = cutShort(node))
        return *score;

    const Finding finding = searchMoves(node, known ? known->move : Square::None);
    if (!m_meter.isSpent())
        m_table.store(m_board.hash(), node.ply, finding);
    return finding.score;
}

Score Search::searchAfter(Square move, const Node& child)
{
    m_board.play(move);
    const Score score = -search(child);
    m_board.undo(move);
    return score;
}

/// The estimate holds only in a calm position: first look for a win by fours, and answer any open three.
Score Search::searchHorizon(const Node& node)
{
    const Score estimate = m_board.estimate();
    if (estimate >= node.beta && !isThreatened())
        return estimate;
    if (const std::optional<Score> win = m_threatSearch.findWin(node.ply))
        return *win;
    return isThreatened() ? searchMoves(node, Square::None).score : estimate;
}

/// Gives up on a position so good for the side to move that the other would not have allowed it.
std::optional<Score> Search::cutShort(const Node& node)
{
    if (node.isPrincipal() || isThreatened() || isLoss(node.beta))
        return std::nullopt;
    const Score estimate = m_board.estimate();
    if (estimate < node.beta)
        return std::nullopt;
    const Side other = opponent(m_board.toMove());
    const bool facesFork = m_board.has(other, Threat::FourThree) || m_board.has(other, Threat::DoubleThree);
    if (facesFork)
        return std::nullopt;
    if (estimate - marginPerPly * node.depth / onePly >= node.beta)
        return estimate;
    if (node.followsPass || node.depth < 3 * onePly)
        return std::nullopt;

    // A stone never harms its owner, so a position that stands a pass stands any move.
    Node afterPass = node.child(3 * onePly + node.depth / 4);
    afterPass.followsPass = true;
    m_board.pass();
    const Score score = -search(afterPass);
    m_board.pass();
    return score >= node.beta ? std::optional(node.beta) : std::nullopt;
}

Finding Search::searchMoves(Node node, Square expected)
{
    MoveList& moves = orderedMoves(node.ply, expected);
    if (moves.empty())
        return {.score = isThreatened() ? -winAt(node.ply + 4) : m_board.estimate(), .depth = node.depth};

    Finding best{.score = -infinity, .depth = node.depth, .bound = Bound::AtMost};
    for (int tried = 0; tried < std::ssize(moves) && !m_meter.isSpent(); ++tried) {
        if (tried >= breadthOf(node) && !isLoss(best.score))
            break;
        const Square move = selectMove(moves, tried);
        if (!isWorthTrying(node, move, tried, best.score))
            continue;
        const Score score = searchMove(node, move, tried);
        best.score = std::max(best.score, score);
        if (score >= node.beta) {
            m_frames[node.ply].killer = move;
            return {move, score, node.depth, Bound::AtLeast};
        }
        if (score > node.alpha) {
            node.alpha = score;
            best = {move, score, node.depth, Bound::Exact};
        }
    }
    return best;
}

/// After the first move, a shallow search with no window must show promise before a full one is paid for.
Score Search::searchMove(const Node& node, Square move, int tried)
{
    const bool blocks = isThreatened() && m_board.prospect(m_board.toMove(), move).threat < Threat::Four;
    const Depth cost = blocks ? defenceCost : onePly;
    if (tried == 0)
        return searchAfter(move, node.child(cost));

    const Depth reduction = reductionFor(node, move, tried);
    m_board.play(move);
    Score score = -search(node.probe(cost + reduction));
    if (score > node.alpha && reduction > 0 && node.depth > cost)
        score = -search(node.probe(cost));
    if (score > node.alpha && score < node.beta)
        score = -search(node.child(cost));
    m_board.undo(move);
    return score;
}

MoveList& Search::orderedMoves(int ply, Square expected)
{
    Frame& frame = m_frames[ply];
    listMoves(m_board, frame.moves);
    for (RankedMove& move : frame.moves) {
        if (move.square == expected)
            move.rank += expectedBonus;
        else if (move.square == frame.killer)
            move.rank += killerBonus;
    }
    return frame.moves;
}

/// How many moves are tried, unless they all lose.
int Search::breadthOf(const Node& node)
{
    return 5 + 3 * std::max(node.depth, 0) / onePly;
}

bool Search::isWorthTrying(const Node& node, Square move, int tried, Score best) const
{
    if (tried == 0)
        return true;
    const Side side = m_board.toMove();
    const Threat made = m_board.prospect(side, move).threat;
    if (isThreatened())
        return made < Threat::Four || node.depth > 0 || (isLoss(best) && node.depth > -2 * onePly);
    if (tried < breadthOf(node))
        return true;
    // Every likely move loses. Only a threat, or a stone in the way of the opponent's, can still help.
    const auto hinders = [&](Axis axis) { return m_board.shape(opponent(side), move, axis) >= Shape::Three; };
    return made >= Threat::OpenThree || std::ranges::any_of(allAxes, hinders);
}

Depth Search::reductionFor(const Node& node, Square move, int tried) const
{
    if (node.depth < 2 * onePly)
        return 0;
    const Threat made = m_board.prospect(m_board.toMove(), move).threat;
    if (isThreatened())
        return made >= Threat::Four ? onePly : 0;
    Depth reduction = quarterLog(node.depth / onePly) * quarterLog(tried + 1) / 16;
    if (node.isPrincipal())
        reduction -= onePly / 2;
    if (made >= Threat::OpenThree && made != Threat::Four)
        reduction -= onePly / 2;
    return std::clamp(reduction, 0, node.depth - onePly - 1);
}

} // namespace recre::morpion::engine
