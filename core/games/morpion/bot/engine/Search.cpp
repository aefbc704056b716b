#include "core/games/morpion/bot/engine/Search.h"

#include <algorithm>
#include <limits>

namespace recre::morpion::engine {

namespace {

constexpr Depth maxDepth = 60 * onePly;
/// A win or a loss may rest on a pruned move, so it is believed only once the search goes this far beyond it.
constexpr int confirmingPlies = 4;
/// Answering a three costs little depth, so that sequences of threats are followed much further than quiet play.
constexpr Depth defenceCost = onePly * 5 / 8;
constexpr int killerBonus = 40;

/// How far the estimate may be too high, with `depth` left to search.
constexpr Score maxFall(Depth depth)
{
    return 30 + 65 * depth / onePly;
}

/// How far the estimate may be too low. Larger than maxFall(), because the side to move may have an attack.
constexpr Score maxRise(Depth depth)
{
    return 150 + 150 * depth / onePly;
}

/// The base-2 logarithm, in quarters.
constexpr int quarterLog(int value)
{
    const auto square = static_cast<std::uint64_t>(value) * static_cast<std::uint64_t>(value);
    return static_cast<int>(std::bit_width(square * square)) - 1;
}

} // namespace

Search::Search(Board& board, TranspositionTable& table, BudgetTracker& meter)
    : m_board(board), m_table(table), m_meter(meter), m_threatSearch(board, meter), m_frames(maxPly)
{
}

SearchResult Search::bestOf(MoveList moves)
{
    SearchResult best;
    for (Depth depth = onePly; depth <= maxDepth && !m_meter.isSpent(); depth += onePly) {
        if (const Score score = searchRoot(moves, depth); score > -infinity)
            best = {.score = score, .depth = depth};
        const int pliesToEnd = winAt(0) - std::abs(best.score);
        if (depth >= (pliesToEnd + confirmingPlies) * onePly)
            break;
    }
    best.move = moves.front().square;
    return best;
}

/// Brings each better move to the front, so that an unfinished pass still leaves the best known move there.
Score Search::searchRoot(MoveList& moves, Depth depth)
{
    Node root{0, depth, -infinity, infinity};
    const int topRank = std::ranges::max(moves, {}, &RankedMove::rank).rank;
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        const Score score =
            searchMove(root, move->square, {static_cast<int>(move - moves.begin()), topRank - move->rank});
        if (m_meter.isSpent())
            break;
        if (score > root.alpha) {
            root.alpha = score;
            std::rotate(moves.begin(), move, move + 1);
        }
    }
    return root.alpha;
}

/// The score of `node`. Meaningless once the budget is spent.
Score Search::search(const Node& node)
{
    m_meter.countNode();
    if (const std::optional<Score> outcome = plainOutcome(m_board, node.ply))
        return *outcome;
    if (node.ply >= maxPly || m_meter.isSpent())
        return m_board.estimate();
    if (const ThreatSquares fives = m_board.squares(opponent(m_board.toMove()), Threat::Five); !fives.empty())
        return searchAfter(fives.first(), node.child(0));
    // No win from here can be faster than the one already found.
    if (node.alpha >= winAt(node.ply + 5))
        return node.alpha;
    // The estimate holds only in a calm position: with no open three to answer, and no win by fours.
    if (node.depth <= 0 && !isThreatened()) {
        const Score estimate = m_board.estimate();
        return estimate >= node.beta ? estimate : m_threatSearch.findWin(node.ply).value_or(estimate);
    }

    const std::optional<SearchResult> known = m_table.find(m_board.hash(), node.ply);
    if (known && known->settles(node.alpha, node.beta) &&
        (node.depth <= 0 || (known->depth >= node.depth && !node.isPrincipal())))
        return known->score;
    const bool mayCutShort = !node.isPrincipal() && !isThreatened() && std::abs(node.beta) <= maxEstimate;
    if (const std::optional<Score> score = mayCutShort ? cutShort(node) : std::nullopt)
        return *score;
    if (const std::optional<Score> win = known ? std::nullopt : m_threatSearch.findWin(node.ply))
        return *win;
    if (mayCutShort && m_board.estimate() + maxRise(node.depth) < node.alpha)
        return m_board.estimate();

    // A position in which no good move is known yet seldom matters, and costs much to search.
    const Square expected = known ? known->move : Square::None;
    Node shallower = node;
    if (expected == Square::None && node.depth >= 3 * onePly)
        shallower.depth -= onePly * 7 / 8;
    SearchResult finding = searchMoves(shallower, expected);
    finding.depth = node.depth;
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

/// Gives up on a position so good for the side to move that the other would not have allowed it.
std::optional<Score> Search::cutShort(const Node& node)
{
    const Score estimate = m_board.estimate();
    if (estimate - maxFall(node.depth) >= node.beta)
        return estimate;
    if (estimate < node.beta || node.depth < 3 * onePly || node.followsPass || m_board.danger() != Danger::None)
        return std::nullopt;

    // Null-move pruning: a stone never harms its owner, so any move is at least as good as a pass.
    Node afterPass = node.child(3 * onePly + node.depth / 4);
    afterPass.followsPass = true;
    m_board.pass();
    const Score score = -search(afterPass);
    m_board.pass();
    return score >= node.beta ? std::optional(node.beta) : std::nullopt;
}

SearchResult Search::searchMoves(Node node, Square expected)
{
    MoveList& moves = rankedMoves(node.ply);
    if (moves.empty())
        return {.score = isThreatened() ? -winAt(node.ply + 4) : m_board.estimate()};
    if (const auto first = std::ranges::find(moves, expected, &RankedMove::square); first != moves.end())
        std::iter_swap(moves.begin(), first);

    SearchResult best{.score = -infinity, .bound = Bound::AtMost};
    int topRank = std::numeric_limits<int>::min();
    for (int tried = 0; tried < std::ssize(moves) && !m_meter.isSpent(); ++tried) {
        const Square move = moves[tried].square == expected ? expected : selectMove(moves, tried);
        topRank = std::max(topRank, moves[tried].rank);
        const MoveOrder moveOrder{tried, topRank - moves[tried].rank};
        if (!isLikely(node, moveOrder) && !isLoss(best.score))
            break;
        if (!isWorthTrying(node, move, moveOrder))
            continue;
        const Score score = searchMove(node, move, moveOrder);
        best.score = std::max(best.score, score);
        if (score >= node.beta) {
            m_frames[node.ply].killer = move;
            if (!isThreatened())
                m_history.learn(m_board.toMove(), std::span(moves).first(tried + 1), node.depth);
            return {.move = move, .score = score, .bound = Bound::AtLeast};
        }
        if (score > node.alpha) {
            node.alpha = score;
            best = {.move = move, .score = score, .bound = Bound::Exact};
        }
    }
    return best;
}

/// The score of one move. After the first move, a full search runs only if a shallow null-window search is promising.
Score Search::searchMove(const Node& node, Square move, MoveOrder moveOrder)
{
    const bool blocks = isThreatened() && m_board.threat(m_board.toMove(), move) < Threat::Four;
    const Depth cost = blocks ? defenceCost : onePly;
    if (moveOrder.tried == 0)
        return searchAfter(move, node.child(cost));

    const Depth reduction =
        node.depth > onePly ? std::clamp(reductionFor(node, move, moveOrder), 0, node.depth - cost - 1) : 0;
    m_board.play(move);
    Score score = -search(node.probe(cost + reduction));
    if (score > node.alpha && reduction > 0)
        score = -search(node.probe(cost));
    if (score > node.alpha && score < node.beta)
        score = -search(node.child(cost));
    m_board.undo(move);
    return score;
}

MoveList& Search::rankedMoves(int ply)
{
    Frame& frame = m_frames[ply];
    listMoves(m_board, frame.moves);
    for (RankedMove& move : frame.moves)
        move.rank += m_history.bonus(m_board.toMove(), move.square) + (move.square == frame.killer ? killerBonus : 0);
    return frame.moves;
}

/// Whether a move ranks high enough to be searched. The other moves are tried only if the likely ones all lose.
bool Search::isLikely(const Node& node, MoveOrder moveOrder)
{
    const Depth depth = std::max(node.depth, 0);
    return moveOrder.tried < 4 + 3 * depth / onePly && moveOrder.gap <= 210 + 55 * depth / onePly;
}

bool Search::isWorthTrying(const Node& node, Square move, MoveOrder moveOrder) const
{
    const Side side = m_board.toMove();
    const Threat made = m_board.threat(side, move);
    // Past the horizon, fours would only put off the answer to a three.
    if (isThreatened())
        return made < Threat::Four || node.depth > 0 || moveOrder.tried == 0;
    if (isLikely(node, moveOrder))
        return true;
    // Every likely move loses. Only a threat, or a stone in the way of the opponent's, can still help.
    const auto hinders = [&](Axis axis) { return m_board.shape(opponent(side), move, axis) >= Shape::Three; };
    return made >= Threat::OpenThree || std::ranges::any_of(allAxes, hinders);
}

Depth Search::reductionFor(const Node& node, Square move, MoveOrder moveOrder) const
{
    const Threat made = m_board.threat(m_board.toMove(), move);
    if (isThreatened())
        return made >= Threat::Four ? onePly * 5 / 4 : 0;
    Depth reduction = quarterLog(node.depth / onePly) * quarterLog(moveOrder.tried + 1) * onePly / 64;
    reduction += moveOrder.gap * onePly / (4 * rankUnit);
    if (node.isPrincipal())
        reduction -= onePly * 3 / 8;
    if (made >= Threat::OpenThree && made != Threat::Four)
        reduction -= onePly * 5 / 8;
    return reduction;
}

} // namespace recre::morpion::engine
