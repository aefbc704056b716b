#include "core/cartable/JsonLines.h"
#include "core/cartable/PlayerFileNames.h"
#include "core/cartable/PlayerFiles.h"
#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/play/JsonFields.h"
#include "core/play/Pictures.h"
#include "core/play/UserError.h"
#include "core/storage/ProfileTable.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace recre::cartable {
namespace {

template <typename Items>
int lastIndex(const Items& items)
{
    return static_cast<int>(items.size()) - 1;
}

/// Reads an array, and rejects it if it has more than one item per seat plus one for a host without a seat.
QJsonArray shortArray(const JsonFields& fields, const QString& key)
{
    QJsonArray array = fields.array(key);
    if (array.size() > maxSeats + 1)
        fields.refuse(key);
    return array;
}

QMap<QString, int> numbersIn(const JsonFields& fields, const QString& key, int mostKeys)
{
    constexpr int largest = 1'000'000;
    const QJsonObject json = fields.object(key);
    if (json.size() > mostKeys)
        fields.refuse(key);
    QMap<QString, int> numbers;
    for (const QString& name : json.keys())
        numbers[name] = JsonFields(json).integer(name, 1, largest);
    return numbers;
}

QString participantsIn(const JsonFields& fields, const QString& key)
{
    static const QRegularExpression words(R"(\A([1-9][0-9]{0,3}|[a-z]{1,8}[1-9])( (?1)){0,7}\z)");
    QString participants = fields.text(key);
    if (!participants.contains(words))
        fields.refuse(key);
    return participants;
}

Lineage lineageIn(const JsonFields& fields)
{
    const QString text = fields.has("lineage") ? fields.text("lineage") : QString();
    if (!Lineage::isValid(text))
        fields.refuse("lineage");
    return Lineage(text);
}

QDate dayIn(const JsonFields& fields, const QString& key)
{
    const QDate day = QDate::fromString(fields.text(key), Qt::ISODate);
    if (!day.isValid())
        fields.refuse(key);
    return day;
}

PlayerData::Person readPerson(const QJsonObject& json)
{
    static const QRegularExpression identity(R"(\A[0-9a-f]{32}\z)");
    const JsonFields fields(json);
    PlayerData::Person person{.identities = fields.texts("identities"),
                              .name = storage::profiles::cleanName(fields.text("name")),
                              .avatar = fields.text("avatar"),
                              .audience = fields.flag("smallChild") ? Audience::SmallChild : Audience::Readers,
                              .placings = numbersIn(fields, "placings", PlayerFiles::maxLines),
                              .colour = fields.optionalInteger("colour", 0, Profile::colourCount - 1)};
    if (person.identities.isEmpty() || person.identities.size() > PlayerFiles::maxPeople ||
        person.identities.filter(identity) != person.identities)
        fields.refuse("identities");
    if (person.name.isEmpty())
        fields.refuse("name");
    // The avatar becomes part of a path, so an unknown avatar is replaced by the default.
    if (std::ranges::none_of(allPictures(), [&person](const Picture& picture) { return person.avatar == picture.id; }))
        person.avatar = storage::profiles::first().avatar;
    return person;
}

Setup requireVariant(Setup setup)
{
    gameOf(setup).checkSeatsAndRules(setup);
    gameOf(setup).variant(setup);
    return setup;
}

PlayerData::Entry readEntry(const QJsonObject& json, const PlayerData& data)
{
    constexpr qint64 year10000 = 253'402'300'800'000;
    constexpr int longestHash = 64;
    const JsonFields fields(json);
    const QByteArray ending = QByteArray::fromHex(fields.text("ending").toLatin1());
    if (ending.isEmpty() || ending.size() > longestHash)
        fields.refuse("ending");
    const qint64 finishedAt = json["finishedAt"].toInteger(-1);
    if (finishedAt < 0 || finishedAt >= year10000)
        fields.refuse("finishedAt");
    return {fields.integer("profile", 0, lastIndex(data.people)),
            fields.integer("seat", 0, maxSeats - 1),
            ending,
            {.finishedAt = utcTime(finishedAt),
             .performance = {fields.choice<Outcome>("outcome", outcomeIds), fields.optionalInteger("score", 0, INT_MAX),
                             fields.optionalInteger("stars", 0, 3)},
             .playTime = std::chrono::milliseconds(fields.integer("playTime", 0, INT_MAX)),
             .assisted = fields.flag("assisted")}};
}

PlayerData::Finished readFinished(const QJsonObject& json, const PlayerData& data, int version)
{
    const JsonFields fields(json);
    PlayerData::Finished game{.variant = fields.integer("variant", 0, lastIndex(data.variants)),
                              .seed = QString::number(fields.text("seed").toULongLong()),
                              .challengeDay = QDate::fromString(json["challengeDay"].toString(), Qt::ISODate),
                              .material = fields.optionalInteger("material", 0, lastIndex(data.materials)),
                              .lineage = lineageIn(fields)};
    if (version == 1)
        game.replay = QJsonDocument(fields.object("replay")).toJson(QJsonDocument::Compact);
    game.id = QUuid::fromString((version == 1 ? json["replay"]["id"] : json["id"]).toString());
    for (const auto& value : shortArray(fields, "seats")) {
        const JsonFields seat(value.toObject());
        const auto player = playerFromId(seat.text("player"));
        if (!player || std::ssize(game.seats) == maxSeats)
            fields.refuse("seats");
        game.seats.push_back({*player, seat.choice<Outcome>("outcome", outcomeIds)});
    }
    for (const auto& value : shortArray(fields, "results"))
        game.entries.push_back(readEntry(value.toObject(), data));
    return game;
}

PlayerData::Unfinished readUnfinished(const QJsonObject& json, const PlayerData& data)
{
    const JsonFields fields(json);
    PlayerData::Unfinished game{.record = SavedGame::fromJson(fields.object("game")),
                                .isAbandoned = fields.flag("abandoned"),
                                .lineage = lineageIn(fields)};
    requireVariant(game.record.setup);
    const auto personIn = [&](const QString& key, const QJsonValue& value) {
        return JsonFields({{key, value}}).integer(key, 0, lastIndex(data.people));
    };
    const auto peopleIn = [&](const QString& key) {
        std::vector<int> people;
        for (const auto& value : shortArray(fields, key))
            people.push_back(personIn(key, value));
        return people;
    };
    game.owners = peopleIn("keepers");
    if (game.owners.empty())
        fields.refuse("keepers");
    if (fields.has("roster")) {
        game.participants = participantsIn(fields, "roster");
        game.inFront = peopleIn("inFront");
        game.isTournamentGame = fields.flag("tournament");
        return game;
    }
    // Format 1 gives a profile or null for each person's seat.
    std::vector<std::optional<ProfileId>> people;
    for (const auto& value : shortArray(fields, "people"))
        people.push_back(value.isNull() ? std::nullopt : std::optional(ProfileId{personIn("people", value) + 1}));
    game.participants = SeatAssignment(game.record.setup.players, people).toText();
    return game;
}

PlayerData::Choice readChoice(const QJsonObject& json, const PlayerData& data)
{
    const JsonFields fields(json);
    return {fields.integer("profile", 0, lastIndex(data.people)),
            requireVariant(SavedGame::setupFromJson(fields.object("setup"))), participantsIn(fields, "roster"),
            fields.has("rematchDay") ? dayIn(fields, "rematchDay") : QDate()};
}

PlayerData::SeriesScore readSeries(const QJsonObject& json)
{
    const JsonFields fields(json);
    PlayerData::SeriesScore series{fields.text("game"), fields.text("variant"), participantsIn(fields, "roster"),
                                   numbersIn(fields, "wins", maxSeats + 1)};
    for (const QString& winner : series.wins.keys()) {
        if (!winner.isEmpty() && !series.participants.split(' ').contains(winner))
            fields.refuse("wins");
    }
    return series;
}

PlayerData::ProfileDeal readSeenDeal(const QJsonObject& json, const PlayerData& data)
{
    const JsonFields fields(json);
    return {fields.integer("profile", 0, lastIndex(data.people)),
            {fields.text("deal"), QUuid::fromString(fields.text("game")), dayIn(fields, "day")}};
}

void requireDistinctPeople(const std::vector<PlayerData::Person>& people)
{
    QStringList identities;
    for (const PlayerData::Person& person : people)
        identities << person.identities;
    if (identities.removeDuplicates() > 0)
        throw UserError(PlayerFiles::tr("« %1 » contient deux fois la même personne").arg(peopleFile));
}

} // namespace

PlayerData PlayerFiles::read(ZipReader& zip, int version, const Progress& progress)
{
    PlayerData data;
    const auto fill = [&zip](auto& items, const char* name, int most, auto readItem) {
        const JsonLinesReader lines(zip, name);
        lines.count(most);
        lines.forEachLine([&](const JsonLinesReader::Line& line) { items.push_back(lines.parse(line, readItem)); });
    };
    const int linesPerGame = version == 1 ? 1 : 2;
    const qsizetype resultLines = JsonLinesReader(zip, finishedFile).count(maxFinished * linesPerGame);
    if (resultLines % linesPerGame != 0)
        throw UserError(tr("« %1 » est tronqué").arg(finishedFile));
    fill(data.people, peopleFile, maxPeople, readPerson);
    requireDistinctPeople(data.people);
    fill(data.variants, variantsFile, maxLines,
         [](const QJsonObject& json) { return requireVariant(SavedGame::setupFromJson(json)); });
    fill(data.materials, materialsFile, maxLines, std::identity());
    // Limit the total number of moves, as a few bytes can encode millions of them.
    qint64 movesLeft = qint64{5} * Record::maxMoves;
    fill(data.unfinished, unfinishedFile, maxLines, [&](const QJsonObject& json) {
        PlayerData::Unfinished game = readUnfinished(json, data);
        movesLeft -= std::ssize(game.record.moves);
        if (movesLeft < 0)
            throw UserError(tr("les parties en cours dépassent la limite de cinquante millions de coups"));
        return game;
    });
    fill(data.tournaments, tournamentsFile, maxLines, Tournament::fromJson);
    fill(data.choices, choicesFile, maxLines, [&data](const QJsonObject& json) { return readChoice(json, data); });
    fill(data.series, seriesFile, maxLines, readSeries);
    fill(data.seenDeals, dealsFile, maxSeenDeals,
         [&data](const QJsonObject& json) { return readSeenDeal(json, data); });
    int done = 0;
    readResults(zip, version, data, [&](const PlayerData::Finished& game) {
        data.resultCount += static_cast<int>(game.entries.size());
        progress.report(done += linesPerGame, static_cast<double>(resultLines));
    });
    return data;
}

void PlayerFiles::readResults(ZipReader& zip, int version, const PlayerData& data, const ResultSink& sink)
{
    const JsonLinesReader lines(zip, finishedFile);
    PlayerData::Finished game;
    lines.forEachLine([&](const JsonLinesReader::Line& line) {
        // Since format 2, each game's replay is on the following line, so that the replay need not be parsed.
        const bool isReplay = version > 1 && line.number % 2 == 0;
        if (isReplay)
            game.replay = line.text;
        else
            game = lines.parse(line, [&](const QJsonObject& json) { return readFinished(json, data, version); });
        if (isReplay || version == 1)
            sink(game);
    });
}

} // namespace recre::cartable
