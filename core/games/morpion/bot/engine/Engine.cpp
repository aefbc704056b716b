#include "core/games/morpion/bot/engine/Engine.h"

#include "core/games/morpion/bot/engine/Board.h"
#include "core/games/morpion/bot/engine/BudgetTracker.h"
#include "core/games/morpion/bot/engine/Moves.h"
#include "core/games/morpion/bot/engine/Search.h"
#include "core/games/morpion/bot/engine/TranspositionTable.h"
#include "core/play/UserError.h"

#include <QCoreApplication>

#include <algorithm>

namespace recre::morpion {

namespace {

static_assert(Engine::maxSide + 2 * engine::margin <= engine::stride);

void check(const Position& position)
{
    const auto [width, height] = position.size;
    if (std::min(width, height) < 1 || std::max(width, height) > Engine::maxSide)
        throw UserError(QCoreApplication::translate("Engine", "la taille de la grille n’est pas prise en charge"));

    Grid<bool> taken(position.size);
    for (const auto* stones : {&position.own, &position.other}) {
        for (const Cell cell : *stones) {
            if (!taken.contains(cell))
                throw UserError(QCoreApplication::translate("Engine", "un pion est hors de la grille"));
            if (taken[cell])
                throw UserError(QCoreApplication::translate("Engine", "deux pions occupent la même case"));
            taken[cell] = true;
        }
    }
}

/// The centre, or one of its neighbours where the board is wide enough for them to be as good.
Cell openingMove(GridSize size, Random& random)
{
    constexpr int wideSide = 11;
    const auto nearMiddle = [&](int side) {
        const int slack = side >= wideSide ? 1 : 0;
        return random.between((side - 1) / 2 - slack, side / 2 + slack);
    };
    return {nearMiddle(size.width), nearMiddle(size.height)};
}

} // namespace

Engine::Engine(std::size_t tableBytes) : m_tableBytes(tableBytes) {}
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

std::optional<Cell> Engine::bestMove(const Position& position, const Budget& budget)
{
    engine::BudgetTracker meter(budget);
    check(position);
    Random random(budget.seed);
    if (position.own.empty() && position.other.empty())
        return openingMove(position.size, random);

    engine::Board board(position);
    engine::MoveList moves = engine::rootMoves(board, random);
    if (moves.empty())
        return std::nullopt;
    if (moves.size() == 1)
        return engine::cellOf(moves.front().square);
    return engine::cellOf(engine::Search(board, tableFor(budget), meter).bestOf(std::move(moves)).move);
}

engine::TranspositionTable& Engine::tableFor(const Budget& budget)
{
    // A repeatable search must not depend on earlier ones, and a short one does not need a large table.
    constexpr std::size_t bytesPerNode = 32;
    const bool repeatable = budget.nodes && !budget.time;
    const std::size_t bytes =
        repeatable ? std::min(static_cast<std::size_t>(*budget.nodes), m_tableBytes / bytesPerNode) * bytesPerNode
                   : m_tableBytes;
    if (!m_table)
        m_table = std::make_unique<engine::TranspositionTable>();
    if (repeatable || !m_table->isSizedFor(bytes))
        m_table->reset(bytes);
    m_table->startSearch();
    return *m_table;
}

} // namespace recre::morpion
