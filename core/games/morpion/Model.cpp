#include "core/games/morpion/Model.h"

#include "core/games/morpion/bot/Bot.h"

namespace recre::morpion {

Model::Model(const Game& game, const Setup& setup)
    : GridModel(game, setup), m_options(Options::fromJson(setup.options)), m_board(emptyBoard())
{
    m_options.boosts.check(setup.seatCount());
}

std::optional<int> Model::personsLosingMove() const
{
    std::vector<Cell> cells(record().moves.size());
    std::ranges::transform(record().moves, cells.begin(), &Move::cell);
    const auto index = losingMove(emptyBoard(), cells);
    return index && isDecisionPoint(*index) ? index : std::nullopt;
}

std::optional<Alert> Model::alert() const
{
    return !isOver() && m_options.boosts.has(seatToMove()) ? alertFor(m_board) : std::nullopt;
}

BotTask Model::think(BotLevel level) const
{
    return [board = m_board, level, random = botRandom()](const Cancellation& cancellation) {
        return Move(chooseMove(board, level, random, cancellation));
    };
}

std::optional<int> Model::winner() const
{
    const auto mark = m_board.winner();
    return mark ? std::optional(seatOf(*mark)) : std::nullopt;
}

Performance Model::performance(int seat) const
{
    return {.outcome = outcomeOf(seat), .score = isLoneWinner(seat) ? std::optional((cursor() + 1) / 2) : std::nullopt};
}

bool Model::apply(Move move)
{
    const Mark mark = m_board.toMove();
    if (!m_board.place(move.cell()))
        return false;
    emit markPlaced(move.cell(), mark);
    return true;
}

bool Model::isDecisionPoint(int cursor) const
{
    return player((seatOf(m_options.first) + cursor) % 2).isPerson();
}

} // namespace recre::morpion
