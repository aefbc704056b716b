#include "core/games/memory/Model.h"

#include "core/games/memory/bot/CardMemory.h"

#include <cmath>

namespace recre::memory {

using namespace std::chrono_literals;

Model::Model(const Game& game, const Setup& setup)
    : GridModel(game, setup), m_options(Options::fromJson(setup.options)), m_table(dealTable()),
      m_faces(m_options.deck.draw(m_table.pairCount(), Random(setup.seed).fork()))
{
}

BotTask Model::think(BotLevel level) const
{
    const std::uint64_t retentionSeed = Random(~setup().seed + seatToMove()).next();
    return [cardMemory = CardMemory(m_table, level, retentionSeed), random = botRandom()](const Cancellation&) {
        return Move(cardMemory.choose(random));
    };
}

Performance Model::performance(int seat) const
{
    if (!isSolo()) {
        const int pairs = m_table.pairsWon()[seat];
        return {.outcome = pairs < std::ranges::max(m_table.pairsWon()) ? Outcome::Lost : outcomeOf(seat),
                .score = isLoneWinner(seat) ? std::optional(pairs) : std::nullopt};
    }
    return {.outcome = Outcome::Won, .score = m_table.turns(), .stars = starScale().value().reachableStars()};
}

std::optional<StarScale> Model::starScale() const
{
    if (!isSolo())
        return std::nullopt;
    const double perfect = perfectMemoryTurns(m_table.pairCount());
    return StarScale{.forThree = static_cast<int>(std::ceil(perfect * 1.25)),
                     .forTwo = static_cast<int>(std::ceil(perfect * 1.9)),
                     .bestPossibleScore = m_table.turns() + m_table.pairsLeft() - (m_table.first() ? 1 : 0),
                     .isCapped = record().assisted};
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
    return Table(m_options.size, setup().seatCount(), Random(setup().seed), m_options.boosts);
}

} // namespace recre::memory
