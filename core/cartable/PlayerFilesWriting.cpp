#include "core/cartable/JsonLines.h"
#include "core/cartable/PlayerFileNames.h"
#include "core/cartable/PlayerFiles.h"
#include "core/games/SavedGame.h"
#include "core/play/JsonFields.h"

namespace recre::cartable {
namespace {

template <typename Items, typename Convert>
QJsonArray arrayOf(const Items& items, Convert convert)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

QJsonValue numberOrNull(std::optional<int> number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonObject objectOf(const QMap<QString, int>& numbers)
{
    QJsonObject json;
    for (const auto& [key, number] : numbers.asKeyValueRange())
        json[key] = number;
    return json;
}

QJsonObject writePerson(const PlayerData::Person& person)
{
    QJsonObject json{{"identities", QJsonArray::fromStringList(person.identities)},
                     {"name", person.name},
                     {"avatar", person.avatar},
                     {"smallChild", person.audience == Audience::SmallChild},
                     {"placings", objectOf(person.placings)}};
    if (person.colour)
        json["colour"] = *person.colour;

    return json;
}

QJsonObject writeEntry(const PlayerData::Entry& entry)
{
    const Result& result = entry.result;
    return {{"profile", entry.person},
            {"seat", entry.seat},
            {"ending", QString(entry.ending.toHex())},
            {"finishedAt", result.finishedAt.toMSecsSinceEpoch()},
            {"outcome", idOf(result.performance.outcome, outcomeIds)},
            {"score", numberOrNull(result.performance.score)},
            {"stars", numberOrNull(result.performance.stars)},
            {"playTime", std::min<qint64>(result.playTime.count(), INT_MAX)},
            {"assisted", result.assisted}};
}

QJsonObject writeFinished(const PlayerData::Finished& game)
{
    const auto writeSeat = [](const PlayerData::Seat& seat) {
        return QJsonObject{{"player", playerId(seat.player)}, {"outcome", idOf(seat.outcome, outcomeIds)}};
    };
    QJsonObject json{{"variant", game.variant},
                     {"seed", game.seed},
                     {"id", game.id.toString(QUuid::WithoutBraces)},
                     {"lineage", game.lineage.text()},
                     {"material", numberOrNull(game.material)},
                     {"seats", arrayOf(game.seats, writeSeat)},
                     {"results", arrayOf(game.entries, writeEntry)}};
    if (game.challengeDay.isValid())
        json["challengeDay"] = game.challengeDay.toString(Qt::ISODate);
    return json;
}

QJsonObject writeUnfinished(const PlayerData::Unfinished& game)
{
    return {{"game", SavedGame::toJson(game.record)},
            {"roster", game.participants},
            {"keepers", arrayOf(game.owners, numberOrNull)},
            {"inFront", arrayOf(game.inFront, numberOrNull)},
            {"abandoned", game.isAbandoned},
            {"lineage", game.lineage.text()},
            {"tournament", game.isTournamentGame}};
}

QJsonObject writeChoice(const PlayerData::Choice& choice)
{
    QJsonObject json{
        {"profile", choice.person}, {"setup", SavedGame::setupToJson(choice.setup)}, {"roster", choice.participants}};
    if (choice.rematchDay.isValid())
        json["rematchDay"] = choice.rematchDay.toString(Qt::ISODate);
    return json;
}

QJsonObject writeSeries(const PlayerData::SeriesScore& series)
{
    return {{"game", series.game},
            {"variant", series.variant},
            {"roster", series.participants},
            {"wins", objectOf(series.wins)}};
}

QJsonObject writeSeenDeal(const PlayerData::ProfileDeal& seen)
{
    return {{"profile", seen.person},
            {"deal", seen.seenDeal.deal},
            {"game", seen.seenDeal.source.toString(QUuid::WithoutBraces)},
            {"day", seen.seenDeal.day.toString(Qt::ISODate)}};
}

} // namespace

QStringList PlayerFiles::names()
{
    return {peopleFile,      variantsFile, materialsFile, finishedFile, unfinishedFile,
            tournamentsFile, choicesFile,  seriesFile,    dealsFile};
}

void PlayerFiles::write(ZipWriter& zip, const PlayerData& data, const ResultSource& results)
{
    JsonLinesWriter finished(zip, finishedFile);
    if (results)
        results([&finished](const PlayerData::Finished& game) {
            finished.add(writeFinished(game));
            finished.add(game.replay);
        });
    finished.finish();
    const auto writeAll = [&zip](const char* name, const auto& items, auto writeItem) {
        JsonLinesWriter lines(zip, name);
        for (const auto& item : items)
            lines.add(std::invoke(writeItem, item));
        lines.finish();
    };
    writeAll(peopleFile, data.people, writePerson);
    writeAll(variantsFile, data.variants, SavedGame::setupToJson);
    writeAll(materialsFile, data.materials, std::identity());
    writeAll(unfinishedFile, data.unfinished, writeUnfinished);
    writeAll(tournamentsFile, data.tournaments, &Tournament::toJson);
    writeAll(choicesFile, data.choices, writeChoice);
    writeAll(seriesFile, data.series, writeSeries);
    writeAll(dealsFile, data.seenDeals, writeSeenDeal);
}

} // namespace recre::cartable
