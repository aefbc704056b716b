#include "core/games/Catalogue.h"

#include "core/games/memory/Memory.h"
#include "core/games/morpion/Morpion.h"
#include "core/games/pong/Pong.h"
#include "core/games/proximity/Proximity.h"
#include "core/games/quiz/Quiz.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/taquin/Taquin.h"
#include "core/play/Random.h"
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
        &quiz::game(),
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

Challenge dailyChallenge(QDate day, Audience audience)
{
    const qint64 number = day.toJulianDay();
    std::vector<std::vector<Challenge>> games;
    for (const Game* game : catalogue())
        games.push_back(game->challenges(audience));
    std::erase_if(games, std::ranges::empty);
    const std::vector<Challenge>& challenges = games[number % std::ssize(games)];
    Challenge challenge = challenges[number / std::ssize(games) % std::ssize(challenges)];
    challenge.setup.seed = Random(number).below(shortSeeds);
    challenge.setup.challengeDay = day;
    return challenge;
}

QString twistOf(const Setup& setup)
{
    for (const Audience audience : {Audience::Readers, Audience::SmallChild}) {
        if (setup.challengeDay.isValid() && dailyChallenge(setup.challengeDay, audience).setup == setup)
            return dailyChallenge(setup.challengeDay, audience).twist;
    }
    return {};
}

} // namespace recre
