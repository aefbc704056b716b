#include "core/games/memory/Model.h"

#include "core/games/memory/bot/Recollection.h"

#include <cmath>

namespace recre::memory {

using namespace std::chrono_literals;

Model::Model(const Game& game, const Setup& setup)
    : TurnModel(game, setup), m_options(Options::fromJson(setup.options)), m_table(dealTable()),
      m_faces(m_options.deck.draw(m_table.pairCount(), Random(setup.seed).fork()))
{
}

int Model::turnsFor(int stars) const
{
    return static_cast<int>(std::ceil(perfectMemoryTurns(m_table.pairCount()) * (stars == 3 ? 1.25 : 1.9)));
}

Thought Model::think(BotLevel level) const
{
    const std::uint64_t temper = Random(~setup().seed + seatToMove()).next();
    return [recollection = Recollection(m_table, level, temper), random = botRandom()](const Cancellation&) {
        return Move(recollection.choose(random));
    };
}

Performance Model::performance(int seat) const
{
    if (!isSolo()) {
        const int pairs = m_table.pairsWon()[seat];
        return {.outcome = pairs < std::ranges::max(m_table.pairsWon()) ? Outcome::Lost : outcomeOf(seat),
                .score = isLoneWinner(seat) ? std::optional(pairs) : std::nullopt};
    }
    const int turns = m_table.turns();
    const int stars = record().assisted ? 1 : turns <= turnsFor(3) ? 3 : turns <= turnsFor(2) ? 2 : 1;
    return {.outcome = Outcome::Won, .score = turns, .stars = stars};
}

std::chrono::nanoseconds Model::moveDuration() const
{
    // People need longer to take in two cards than one.
    return m_table.first() ? 700ms : 1300ms;
}

bool Model::apply(Move move)
{
    const auto flip = m_table.click(move.cell());
    if (flip)
        emit cardTurned(*flip);
    return flip.has_value();
}

Table Model::dealTable() const
{
    return Table(m_options.size, setup().seatCount(), Random(setup().seed));
}

} // namespace recre::memory
