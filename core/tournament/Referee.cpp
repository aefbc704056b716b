#include "core/tournament/Referee.h"

#include "core/games/Catalogue.h"
#include "core/play/TickModel.h"
#include "core/play/TurnModel.h"

namespace recre::referee {
namespace {

Move computersMove(GameModel& model, const Cancellation& cancellation)
{
    if (const auto* turns = dynamic_cast<const TurnModel*>(&model))
        return turns->think(model.player(turns->seatToMove()).bot.value())(cancellation);
    Move move;
    for (int seat = 0; seat < model.setup().seatCount(); ++seat)
        move.setInput(seat, dynamic_cast<TickModel&>(model).botInput(seat, model.player(seat).bot.value()));
    return move;
}

} // namespace

std::vector<TournamentGameScore> scoresOf(const GameModel& model)
{
    if (model.setup().seatCount() == 1)
        return {model.isOver() ? model.performance(0).score : std::nullopt};
    const std::vector<int> scores = model.rankingScores();
    return {scores.begin(), scores.end()};
}

std::vector<TournamentGameScore> playOut(const Setup& setup, const Cancellation& cancellation)
{
    constexpr std::chrono::minutes longestTournamentGame{10};
    const auto model = gameOf(setup).start(setup);
    for (std::chrono::nanoseconds time{0};
         time < longestTournamentGame && !model->isOver() && !cancellation.isRequested(); time += model->moveDuration())
        model->play(computersMove(*model, cancellation));
    return scoresOf(*model);
}

} // namespace recre::referee
