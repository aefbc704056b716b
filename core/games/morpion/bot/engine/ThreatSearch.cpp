#include "core/games/morpion/bot/engine/ThreatSearch.h"

namespace recre::morpion::engine {

std::optional<Score> plainOutcome(const Board& board, int ply)
{
    const Side side = board.toMove();
    if (board.has(side, Threat::Five))
        return winAt(ply + 1);
    if (const int fives = board.squares(opponent(side), Threat::Five).size(); fives > 0)
        return fives > 1 ? std::optional(-winAt(ply + 2)) : std::nullopt;
    if (board.has(side, Threat::OpenFour))
        return winAt(ply + 3);
    const bool hasFork = board.has(side, Threat::FourThree) || board.has(side, Threat::DoubleThree);
    if (hasFork && !board.canMakeFour(opponent(side)))
        return winAt(ply + 5);
    return std::nullopt;
}

std::optional<Score> ThreatSearch::attack(int ply, int foursLeft, Square lastFour)
{
    if (const std::optional<Score> outcome = plainOutcome(m_board, ply))
        return isWin(*outcome) ? outcome : std::nullopt;
    if (foursLeft == 0 || m_meter.isSpent())
        return std::nullopt;

    const Side side = m_board.toMove();
    if (m_board.has(opponent(side), Threat::Five)) {
        const Square block = m_board.squares(opponent(side), Threat::Five).first();
        return m_board.threat(side, block) >= Threat::Four ? playFour(block, ply, foursLeft) : std::nullopt;
    }

    std::optional<Score> win;
    for (const Threat threat : {Threat::FourThree, Threat::LinkedFour}) {
        // Each try restores the set before the walk through it goes on.
        m_board.squares(side, threat).forEach([&](Square four) {
            if (!win && followsFrom(four, lastFour))
                win = playFour(four, ply, foursLeft);
        });
    }
    return win;
}

std::optional<Score> ThreatSearch::playFour(Square four, int ply, int foursLeft)
{
    m_meter.countNode();
    const Side side = m_board.toMove();
    m_board.playWithoutEstimate(four);
    const Square block = m_board.squares(side, Threat::Five).first();
    m_board.playWithoutEstimate(block);
    const std::optional<Score> win = attack(ply + 2, foursLeft - 1, four);
    m_board.undo(block);
    m_board.undo(four);
    return win;
}

/// Unrelated fours could be played in any order, and trying them all would take too long.
bool ThreatSearch::followsFrom(Square four, Square lastFour) const
{
    if (lastFour == Square::None)
        return true;
    const std::optional<Axis> axis = sharedAxis(four, lastFour);
    return axis && m_board.shape(m_board.toMove(), four, *axis) >= Shape::Three;
}

} // namespace recre::morpion::engine
