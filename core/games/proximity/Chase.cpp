#include "core/games/proximity/Chase.h"

namespace recre::proximity {
namespace {

std::optional<Cell> underFirstWrongTile(const Board& board, Side side)
{
    for (const Cell cell : GridSize{board.size().width, board.size().height - 1}.cells()) {
        if (board.at(cell) != side)
            return cell + offset(Direction::Down);
    }
    return std::nullopt;
}

int chaseDown(Board& board, Side side)
{
    int clicks = 0;
    for (; const auto cell = underFirstWrongTile(board, side); ++clicks)
        board.click(*cell);
    return clicks;
}

/// The top-row clicks of a solution for `wrong`. Chasing supplies all the other clicks.
std::optional<std::vector<Cell>> topRowFor(const Solver& solver, const Shape& shape, const Tiles& wrong)
{
    const auto clicks = solver.flipping(wrong, shape.row(0));
    return clicks ? std::optional(shape.cellsOf(*clicks & shape.row(0))) : std::nullopt;
}

} // namespace

Link linkFrom(const Shape& shape, Cell top)
{
    Board board(shape, shape.mask(top));
    chaseDown(board, Side::Dark);
    return {top, shape.cellsOf(board.unlike(Side::Dark))};
}

bool isChasedDown(const Board& board)
{
    return !board.isSolved() && !underFirstWrongTile(board, board.at({0, 0}));
}

std::optional<int> chaseLength(const Solver& solver, Board board, Side side)
{
    const auto topRow = topRowFor(solver, board.shape(), board.unlike(side));
    if (!topRow)
        return std::nullopt;
    const int firstPass = chaseDown(board, side);
    for (const Cell cell : *topRow)
        board.click(cell);
    return firstPass + static_cast<int>(topRow->size()) + chaseDown(board, side);
}

ChaseStep nextChaseStep(const Solver& solver, const Board& board, Side side, bool inTopRow)
{
    auto topRow = topRowFor(solver, board.shape(), board.unlike(side));
    if (!topRow) {
        side = side == Side::Dark ? Side::Light : Side::Dark;
        topRow = topRowFor(solver, board.shape(), board.unlike(side)).value();
    }
    const auto under = underFirstWrongTile(board, side);
    if (under && (!inTopRow || topRow->empty()))
        return {.kind = ChaseStep::Kind::UnderWrongTile, .side = side, .click = *under};
    return {.kind = ChaseStep::Kind::TopRow, .side = side, .click = topRow->front(), .topRow = *topRow};
}

std::vector<std::vector<Cell>> lastRowKey(const Solver& solver, const Shape& shape)
{
    std::vector<std::vector<Cell>> key;
    for (int x = 0; x < shape.size.width && solver.nullity() == 0; ++x)
        key.push_back(topRowFor(solver, shape, Tiles().set(shape.size.indexOf({x, shape.size.height - 1}))).value());
    return key;
}

} // namespace recre::proximity
