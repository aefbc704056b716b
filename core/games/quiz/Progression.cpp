#include "core/games/quiz/Marking.h"
#include "core/games/quiz/Quiz.h"

namespace recre::quiz {
namespace {

/// What a child learns, in order.
std::vector<Options> firstSteps()
{
    using enum Deck::Kind;
    return {{.deck = {Pictures}, .pairLimit = 6},
            {.deck = {Numbers}, .pairLimit = 5},
            {.deck = {Numbers}, .pairLimit = 10},
            {.deck = {Letters}, .pairLimit = 10},
            {.deck = {Numbers}},
            {.deck = {Letters}}};
}

} // namespace

Setup Quiz::gentlest() const
{
    return setupFor(firstSteps().front(), {SeatType{}});
}

Setup Quiz::forTournament(const std::vector<SeatType>& players, Audience audience) const
{
    return setupFor(audience == Audience::SmallChild ? Options{.deck = {Deck::Kind::Numbers}, .pairLimit = 10}
                                                     : Options{.deck = {Deck::Kind::Additions}},
                    players);
}

std::optional<DifficultyStep> Quiz::step(const Setup& setup, StepDirection way) const
{
    if (setup.seatCount() > 1)
        return Game::step(setup, way);
    const bool isHarder = way == StepDirection::Harder;
    Options options = Options::fromJson(dealt(setup, 0).options);
    const std::vector<Options> steps = firstSteps();
    if (const auto found = std::ranges::find(steps, options.toJson(), &Options::toJson); found != steps.end()) {
        const std::ptrdiff_t next = found - steps.begin() + static_cast<int>(way);
        if (next < 0 || next >= std::ssize(steps))
            return std::nullopt;
        return DifficultyStep{setupFor(steps[next], setup.players),
                              isHarder ? tr("Quiz suivant") : tr("Quiz plus facile")};
    }
    // A deck is learnt over several rounds, so no step leaves it for another.
    const AnswerMode mode = isHarder ? AnswerMode::Typed : AnswerMode::Choice;
    if (std::exchange(options.answer, mode) == mode || !canBeTyped(options.pairsOf(0).at(0)[1]))
        return std::nullopt;
    return DifficultyStep{setupFor(options, setup.players), isHarder ? tr("En écrivant") : tr("Avec des choix")};
}

} // namespace recre::quiz
