#include "core/games/proximity/Deal.h"

#include "core/play/UserError.h"

#include <QCoreApplication>

namespace recre::proximity {
namespace {

Board solvedBoard(const Shape& shape, Random& random)
{
    return Board(shape, random.chance(50) ? shape.all() : Tiles());
}

/// Clicking each tile or not is uniform over the grids that can be solved, at any size.
Board dealFreely(const Shape& shape, Random& random)
{
    Board board = solvedBoard(shape, random);
    for (const Cell cell : shape.size.cells()) {
        if (random.chance(50))
            board.click(cell);
    }
    return board;
}

Board dealByClicks(const Shape& shape, int clicks, Random& random)
{
    Board board = solvedBoard(shape, random);
    std::vector<Cell> cells = shape.cellsOf(shape.all());
    random.shuffle(cells);
    for (const Cell cell : cells | std::views::take(clicks))
        board.click(cell);
    return board;
}

} // namespace

Board deal(const Options& options, const Solver& solver, Random random)
{
    if (options.tiles) {
        // With no nullity, every top tile reaches the last row, so a trial has something to show.
        const bool mayBeClean = options.part() == Part::Trial && solver.nullity() == 0;
        if ((options.tiles->isSolved() && !mayBeClean) || !solver.shortest(*options.tiles))
            throw UserError(QCoreApplication::translate("Deal", "la grille est déjà résolue, ou n’a pas de solution"));
        return *options.tiles;
    }

    // Some clicks have a shortcut; a few more tries usually give a grid that needs all of them.
    const auto clicks = options.maxClicks();
    for (int triesLeft = 8;; --triesLeft) {
        const Board board = clicks ? dealByClicks(options.shape, *clicks, random) : dealFreely(options.shape, random);
        if (!board.isSolved() &&
            (!clicks || triesLeft <= 0 || std::cmp_equal(solver.shortest(board)->count(), *clicks)))
            return board;
    }
}

} // namespace recre::proximity
