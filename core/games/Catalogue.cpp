#include "core/games/Catalogue.h"

#include "core/games/memory/Memory.h"
#include "core/games/morpion/Morpion.h"
#include "core/games/pong/Pong.h"
#include "core/games/proximity/Proximity.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/taquin/Taquin.h"
#include "core/play/UserError.h"

namespace recre {

std::span<const Game* const> catalogue()
{
    static const auto games = std::to_array<const Game*>({
        &proximity::game(),
        &memory::game(),
        &morpion::game(),
        &snake::game(),
        &pong::game(),
        &taquin::game(),
    });
    return games;
}

QStringList gameIds()
{
    QStringList ids;
    for (const Game* game : catalogue())
        ids << game->id();
    return ids;
}

const Game* findGame(const QString& id)
{
    const auto games = catalogue();
    const auto found = std::ranges::find(games, id, &Game::id);
    return found == games.end() ? nullptr : *found;
}

const Game& gameOf(const Setup& setup)
{
    if (const Game* game = findGame(setup.game))
        return *game;
    throw UserError(QCoreApplication::translate("Catalogue", "le jeu « %1 » n’existe pas").arg(setup.game.left(40)));
}

Setup dailyChallenge(QDate day, Audience audience)
{
    return proximity::game().daily(day, audience);
}

} // namespace recre
