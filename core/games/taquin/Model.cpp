#include "core/games/taquin/Model.h"

#include "core/games/taquin/Method.h"

namespace recre::taquin {

Model::Model(const Game& game, const Setup& setup)
    : GridModel(game, setup), m_options(Options::fromJson(setup.options)), m_deal(m_options.deal(Random(setup.seed))),
      m_board(m_deal)
{
}

BotTask Model::think(BotLevel level) const
{
    return [level, board = m_board, expert = m_expert, random = botRandom()](const Cancellation& cancellation) {
        if (level == BotLevel::Expert)
            return Move(expert->choose(board, cancellation));
        Random dice = random;
        const Cell stray = board.gap() + offset(dice.pick(allDirections));
        const bool strays = dice.chance(level == BotLevel::Easy ? 30 : level == BotLevel::Normal ? 12 : 0);
        return Move(strays && board.size().contains(stray) ? stray : nextTask(board).value().clicks.front());
    };
}

Performance Model::performance(int /*seat*/) const
{
    return {Outcome::Won, m_slides, starScale().value().reachableStars()};
}

std::optional<StarScale> Model::starScale() const
{
    // By the method and not by the shortest solution, which takes a search and is out of a person's reach.
    if (!m_par)
        m_par = std::min(methodLength(m_deal), m_options.maxSlides().value_or(std::numeric_limits<int>::max()));
    const int par = m_par.value();
    return StarScale{par * 3 / 2, par * 3, m_slides + m_board.distance(), record().assisted};
}

void Model::reset()
{
    m_board = m_deal;
    m_slides = 0;
}

bool Model::apply(Move move)
{
    const std::vector<Cell> cells = m_board.slidBy(move.cell());
    if (cells.empty())
        return false;
    std::vector<int> tiles(cells.size());
    std::ranges::transform(cells, tiles.begin(), [this](Cell cell) { return m_board.at(cell); });
    const Direction direction = directionBetween(cells.front(), m_board.gap()).value();
    m_slides += m_board.click(move.cell());
    emit tilesSlid(tiles, direction);
    return true;
}

} // namespace recre::taquin
