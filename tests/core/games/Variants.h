#pragma once

#include "core/games/Catalogue.h"
#include "core/play/GameModel.h"

#include <QJsonDocument>

namespace recre {

/// The classic setup of a game with other seats, such as "person easy", and settings given as JSON with single quotes.
inline Setup variantOf(const QString& id, const QString& players = {}, QByteArray settings = "{}")
{
    Setup setup{.game = id};
    const Game& game = gameOf(setup);
    setup = game.classic();
    if (!players.isEmpty())
        setup.players.clear();
    for (const QString& player : players.split(' ', Qt::SkipEmptyParts))
        setup.players.push_back(playerFromId(player).value());
    const QJsonObject json = QJsonDocument::fromJson(settings.replace('\'', '"')).object();
    for (auto setting = json.begin(); setting != json.end(); ++setting)
        game.set(setup, setting.key(), setting.value());
    return setup;
}

/// The daily challenge as releases 1.0 and 1.1 dealt it.
inline Setup releasedChallenge(QDate day)
{
    Setup setup = variantOf("proximity", {}, "{'size': [5, 5]}");
    setup.seed = Random(day.toJulianDay()).below(shortSeeds);
    setup.challengeDay = day;
    return setup;
}

/// The first day from `day` on whose challenge is at that game.
inline QDate challengeDayOf(const QString& game, QDate day)
{
    while (dailyChallenge(day).setup.game != game)
        day = day.addDays(1);
    return day;
}

inline std::vector<const Game*> gamesWithBots()
{
    std::vector<const Game*> games;
    std::ranges::copy_if(catalogue(), std::back_inserter(games),
                         [](const Game* game) { return game->traits().hasBot; });
    return games;
}

/// The computer's move. In a game that the computer cannot play, a random legal cell, or else no input.
inline Move nextMove(GameModel& model, BotLevel level)
{
    if (model.game().traits().hasBot)
        return model.botMove(level);
    const auto copy = model.game().load(model.record());
    Random random(model.cursor());
    for (int tries = 0; tries < 2000 && !model.isRealTime(); ++tries) {
        if (const Move move(Cell{random.below(12), random.below(12)}); copy->play(move))
            return move;
    }
    return {};
}

} // namespace recre
