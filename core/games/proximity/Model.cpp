#include "core/games/proximity/Model.h"

#include "core/games/proximity/Deal.h"

namespace recre::proximity {

Model::Model(const Game& game, const Setup& setup)
    : GridModel(game, setup), m_options(Options::fromJson(setup.options)), m_solver(m_options.shape),
      m_deal(deal(m_options, m_solver, Random(setup.seed))), m_board(m_deal),
      m_minimum(static_cast<int>(solution().size())), m_chasedSide(uniformTopRow()), m_isInTrial(m_deal.isSolved())
{
}

int Model::twoStarClicks() const
{
    if (!m_twoStarClicks)
        m_twoStarClicks =
            std::max(chaseLength(m_solver, m_deal, Side::Dark), chaseLength(m_solver, m_deal, Side::Light));
    return m_twoStarClicks.value();
}

std::vector<Cell> Model::solution() const
{
    return m_board.shape().cellsOf(m_solver.shortest(m_board).value());
}

ChaseStep Model::chaseStep() const
{
    if (m_board.isSolved())
        return {.kind = ChaseStep::Kind::TopRow, .side = m_board.at({0, 0})};
    const Side side = m_chasedSide.value_or(Side::Dark);
    // In a trial, a click in the top row is not one to take back.
    return nextChaseStep(m_solver, m_board, side, !m_isInTrial && lastMove() && lastMove()->cell().y == 0);
}

std::vector<Link> Model::links() const
{
    const Shape& shape = m_board.shape();
    Tiles tops = m_options.part() == Part::Choice && isChasedDown(m_board) ? shape.row(0) : m_clickedOnTop;
    for (const Cell cell : chaseStep().topRow)
        tops.set(size().indexOf(cell));
    std::vector<Link> links(tops.count());
    std::ranges::transform(shape.cellsOf(tops), links.begin(),
                           [&](Cell top) { return m_isInTrial ? Link{top} : linkFrom(shape, top); });
    return links;
}

BotTask Model::think(BotLevel level) const
{
    // Solving is instant, so the BotTask only returns the answer.
    Random random = botRandom();
    const auto choose = [&]() -> Cell {
        if (level == BotLevel::Normal || m_isInTrial)
            return chaseStep().click;
        const int strayPercent = level == BotLevel::Easy ? 35 : level == BotLevel::Hard ? 10 : 0;
        return random.chance(strayPercent) ? size().cellAt(random.below(size().area())) : solution().front();
    };
    return [move = Move(choose())](const Cancellation&) { return move; };
}

Performance Model::performance(int /*seat*/) const
{
    const auto scale = starScale();
    return scale ? Performance{Outcome::Won, cursor(), scale->reachableStars()} : Performance{Outcome::Won};
}

std::optional<StarScale> Model::starScale() const
{
    if (m_options.lesson > 0)
        return std::nullopt;
    // Counting the moves that are really left would be a hint.
    return StarScale{m_minimum, twoStarClicks(), cursor() + (isOver() ? 0 : 1), record().assisted};
}

void Model::reset()
{
    m_board = m_deal;
    m_chasedSide = uniformTopRow();
    m_isInTrial = m_deal.isSolved();
    m_clickedOnTop.reset();
}

bool Model::apply(Move move)
{
    if (!m_board.click(move.cell()))
        return false;
    if (const auto side = uniformTopRow(); side && move.cell().y == 1)
        m_chasedSide = side;
    if (move.cell().y == 0)
        m_clickedOnTop.flip(size().indexOf(move.cell()));
    if (isChasedDown(m_board)) {
        m_isInTrial = false;
        m_clickedOnTop.reset();
    }
    emit tilesFlipped(m_board.shape().flippedBy(move.cell()));
    return true;
}

std::optional<Side> Model::uniformTopRow() const
{
    const Side side = m_board.at({0, 0});
    return (m_board.unlike(side) & m_board.shape().row(0)).none() ? std::optional(side) : std::nullopt;
}

} // namespace recre::proximity
