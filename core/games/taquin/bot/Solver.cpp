#include "core/games/taquin/bot/Solver.h"

#include "core/games/taquin/bot/Estimator.h"

#include <limits>

namespace recre::taquin {
namespace {

/// A group of tiles, given by their numbers on the 4 × 4 board.
template <typename... Numbers>
constexpr SlotSet groupOf(Numbers... tiles)
{
    return (only(static_cast<Slot>(tiles - 1)) | ...);
}

/// Tiles that end close together get in each other's way the most. Neither split is its own mirror image,
/// or the second estimate would only repeat the first.
constexpr std::array groupsOfThree{groupOf(1, 2, 5), groupOf(3, 4, 8), groupOf(6, 7, 11), groupOf(9, 10, 13),
                                   groupOf(12, 14, 15)};
constexpr std::array groupsOfFive{groupOf(1, 2, 3, 4, 7), groupOf(5, 6, 9, 10, 13), groupOf(8, 11, 12, 14, 15)};

/// The small tables cost next to nothing. Only a 4 × 4 board that takes more nodes than this is worth the large ones.
constexpr std::int64_t easyBoardNodes = 200'000;
constexpr std::int64_t unlimitedNodes = std::numeric_limits<std::int64_t>::max();

/// Iterative-deepening A* (Korf, 1985). A board's mirror image takes as many slides as the board, but splits its
/// tiles into other groups, which gives a second estimate.
class Search {
public:
    Search(const Board& board, Estimator direct, Estimator mirror, Cancellation cancellation)
        : m_size(board.size()), m_frame(frameOf(m_size)), m_firstGap(slotOf(board.gap(), m_size)),
          m_direct(std::move(direct)), m_mirror(std::move(mirror)), m_cancellation(std::move(cancellation))
    {
        m_layout.fill(gapHome);
        for (const Cell cell : m_size.cells())
            m_layout[slotOf(cell, m_size)] = slotOf(board.homeOf(board.at(cell)), m_size);
    }

    /// A shortest solution. Empty if the search is cancelled or runs out of nodes.
    std::optional<std::vector<Cell>> run(std::int64_t nodes) &&
    {
        Layout image{};
        for (Slot slot = 0; slot < slotCount; ++slot)
            image[mirrored(slot)] = mirrored(m_layout[slot]);
        const Estimate direct = m_direct.estimate(m_layout);
        const Estimate mirror = m_mirror.estimate(image);

        m_nodesLeft = nodes;
        // The solutions of a board are all odd or all even.
        for (int limit = std::max(direct.slides, mirror.slides); !mustStop(); limit += 2) {
            if (solveWithin(limit, m_firstGap, m_firstGap, direct, mirror))
                return std::vector(m_clicksBackwards.rbegin(), m_clicksBackwards.rend());
        }
        return std::nullopt;
    }

private:
    bool mustStop() const { return m_nodesLeft <= 0 || m_cancellation.isRequested(); }

    bool solveWithin(int limit, Slot gap, Slot previousGap, Estimate direct, Estimate mirror)
    {
        if (direct.slides == 0)
            return true;
        if (mustStop())
            return false;
        --m_nodesLeft;

        for (SlotSet choices = beside(only(gap)) & m_frame & ~only(previousGap); choices != 0;) {
            const Slot from = takeFirst(choices);
            const Slot tile = m_layout[from];
            const Estimate nextDirect = m_direct.afterSlide(direct, tile, from, gap);
            const Estimate nextMirror = m_mirror.afterSlide(mirror, mirrored(tile), mirrored(from), mirrored(gap));
            if (std::max(nextDirect.slides, nextMirror.slides) >= limit)
                continue;
            std::swap(m_layout[from], m_layout[gap]);
            if (solveWithin(limit - 1, from, gap, nextDirect, nextMirror)) {
                m_clicksBackwards.push_back(cellOf(from, m_size));
                return true;
            }
            std::swap(m_layout[from], m_layout[gap]);
        }
        return false;
    }

    GridSize m_size;
    SlotSet m_frame;
    Slot m_firstGap;
    Estimator m_direct;
    Estimator m_mirror;
    Cancellation m_cancellation;
    Layout m_layout{};
    std::int64_t m_nodesLeft = 0;
    std::vector<Cell> m_clicksBackwards;
};

std::optional<std::vector<Cell>> solveWith(std::span<const SlotSet> groups, std::int64_t nodes, const Board& board,
                                           const Cancellation& cancellation)
{
    const GridSize size = board.size();
    auto direct = Estimator::create(frameOf(size), groups, cancellation);
    if (!direct)
        return std::nullopt;
    auto mirror = Estimator::create(frameOf({size.height, size.width}), groups, cancellation);
    if (!mirror)
        return std::nullopt;
    return Search(board, std::move(*direct), std::move(*mirror), cancellation).run(nodes);
}

} // namespace

bool fitsSolver(GridSize size)
{
    return size.width <= slotGrid.width && size.height <= slotGrid.height;
}

std::optional<std::vector<Cell>> shortestSolution(const Board& board, const Cancellation& cancellation)
{
    if (!fitsSolver(board.size()))
        return std::nullopt;
    if (board.size() != slotGrid)
        return solveWith(groupsOfThree, unlimitedNodes, board, cancellation);
    auto solution = solveWith(groupsOfThree, easyBoardNodes, board, cancellation);
    if (!solution && !cancellation.isRequested())
        solution = solveWith(groupsOfFive, unlimitedNodes, board, cancellation);
    return solution;
}

} // namespace recre::taquin
