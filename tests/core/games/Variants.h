#pragma once

#include "core/games/Catalogue.h"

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

} // namespace recre
