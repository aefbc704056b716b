#include "core/games/pong/Options.h"

namespace recre::pong {

std::vector<Option> Options::describe()
{
    const auto paddleField = [](const QString& label, int minSeats) {
        const std::vector<FormField::Entry> sizes{
            {tr("petite"), "small"}, {tr("normale"), "normal"}, {tr("grande"), "large"}, {tr("géante"), "giant"}};
        return FormField{label, sizes, minSeats};
    };
    return {
        Option::choice("rebound", rebound, reboundIds), Option::numberAmong("points", pointsToWin, matchLengths),
        Option::choice("left", paddles[0], paddleIds).inForm([=] { return paddleField(tr("Raquette de gauche"), 1); }),
        Option::choice("right", paddles[1], paddleIds).inForm([=] { return paddleField(tr("Raquette de droite"), 2); }),
        Option::flag("startsRight", startsRight).omittedIfDefault().notSettable()};
}

} // namespace recre::pong
