#include "core/games/morpion/MarkModel.h"

namespace recre::morpion {

MarkModel::MarkModel(const Game& game, const Setup& setup)
    : GridModel(game, setup), m_options(Options::fromJson(setup.options))
{
    m_options.boosts.check(setup.seatCount());
}

std::optional<UrgentCells> MarkModel::alert() const
{
    return !isOver() && m_options.boosts.has(seatToMove()) ? urgentCells() : std::nullopt;
}

std::optional<int> MarkModel::winner() const
{
    const auto mark = winningMark();
    return mark ? std::optional(seatOf(*mark)) : std::nullopt;
}

Performance MarkModel::performance(int seat) const
{
    return {.outcome = outcomeOf(seat), .score = isLoneWinner(seat) ? std::optional((cursor() + 1) / 2) : std::nullopt};
}

bool MarkModel::apply(Move move)
{
    const Mark mark = toMove();
    if (!place(move.cell()))
        return false;
    emit markPlaced(move.cell(), mark);
    return true;
}

bool MarkModel::isDecisionPoint(int cursor) const
{
    return player((seatOf(m_options.first) + cursor) % 2).isPerson();
}

} // namespace recre::morpion
