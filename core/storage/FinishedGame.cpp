#include "core/storage/FinishedGame.h"

#include "core/games/SavedGame.h"
#include "core/play/JsonFields.h"

#include <QJsonDocument>

namespace recre::storage {

QByteArray FinishedGame::toJson() const
{
    QJsonArray seats;
    for (const auto& [outcome, score, stars] : performances) {
        QJsonObject seat{{"outcome", idOf(outcome, outcomeIds)}};
        if (score)
            seat["score"] = *score;
        if (stars)
            seat["stars"] = *stars;
        seats << seat;
    }
    QJsonArray profiles;
    for (const auto& [id, name, avatar, audience, colour, outfit] : players) {
        profiles << QJsonObject{{"id", static_cast<qint64>(id)},
                                {"name", name},
                                {"avatar", avatar},
                                {"smallChild", audience == Audience::SmallChild}};
    }
    QJsonObject json{{"game", SavedGame::toJson(game.record)},
                     {"roster", game.participants.toText()},
                     {"seats", seats},
                     {"finishedAt", finishedAt.toMSecsSinceEpoch()},
                     {"profiles", profiles},
                     {"identitySeed", identitySeed.toString()}};
    if (tournament)
        json["tournament"] = tournament->toJson();
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

FinishedGame FinishedGame::fromJson(const QByteArray& text)
{
    const QJsonObject json = QJsonDocument::fromJson(text).object();
    const JsonFields fields(json);
    FinishedGame finished{.game = {SavedGame::fromJson(fields.object("game"))},
                          .finishedAt = QDateTime::fromMSecsSinceEpoch(json["finishedAt"].toInteger()),
                          .identitySeed = QUuid::fromString(fields.text("identitySeed"))};
    finished.game.participants = SeatAssignment::fromText(finished.game.record.setup.players, fields.text("roster"));
    for (const auto& value : fields.array("seats")) {
        const JsonFields seat(value.toObject());
        finished.performances.push_back({seat.choice<Outcome>("outcome", outcomeIds),
                                         seat.optionalInteger("score", 0, INT_MAX),
                                         seat.optionalInteger("stars", 0, 3)});
    }
    if (std::ssize(finished.performances) != finished.game.participants.size())
        fields.refuse("seats");
    for (const auto& value : fields.array("profiles")) {
        const JsonFields profile(value.toObject());
        finished.players.push_back({ProfileId{value.toObject().value("id").toInteger()}, profile.text("name"),
                                    profile.text("avatar"),
                                    profile.flag("smallChild") ? Audience::SmallChild : Audience::Readers});
    }
    if (fields.has("tournament"))
        finished.tournament = Tournament::fromJson(fields.object("tournament"));
    return finished;
}

} // namespace recre::storage
