#include "core/cartable/LedgerFiles.h"

#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/play/Fields.h"
#include "core/play/Files.h"
#include "core/play/Pictures.h"
#include "core/play/Refusal.h"
#include "core/storage/Profiles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>

namespace recre::cartable {
namespace {

constexpr auto peopleFile = "profiles.jsonl";
constexpr auto variantsFile = "variants.jsonl";
constexpr auto materialsFile = "materials.jsonl";
constexpr auto finishedFile = "results.jsonl";
constexpr auto unfinishedFile = "unfinished.jsonl";
constexpr std::array outcomeIds{"lost", "drawn", "won"};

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

QJsonObject writePerson(const Ledger::Person& person)
{
    QJsonObject placings;
    for (const auto& [tournament, place] : person.placings.asKeyValueRange())
        placings[tournament] = place;
    return {{"identities", QJsonArray::fromStringList(person.identities)},
            {"name", person.name},
            {"avatar", person.avatar},
            {"smallChild", person.audience == Audience::SmallChild},
            {"placings", placings}};
}

QJsonObject writeEntry(const Ledger::Entry& entry)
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

QJsonObject writeFinished(const Ledger::Finished& game)
{
    const auto writeSeat = [](const Ledger::Seat& seat) {
        return QJsonObject{{"player", playerId(seat.player)}, {"outcome", idOf(seat.outcome, outcomeIds)}};
    };
    QJsonObject json{{"variant", game.variant},
                     {"seed", game.seed},
                     {"replay", game.replay},
                     {"material", numberOrNull(game.material)},
                     {"seats", arrayOf(game.seats, writeSeat)},
                     {"results", arrayOf(game.entries, writeEntry)}};
    if (game.challengeDay.isValid())
        json["challengeDay"] = game.challengeDay.toString(Qt::ISODate);
    return json;
}

QJsonObject writeUnfinished(const Ledger::Unfinished& game)
{
    return {{"game", SavedGame::toJson(game.record)},
            {"people", arrayOf(game.people, numberOrNull)},
            {"keepers", arrayOf(game.keepers, numberOrNull)},
            {"abandoned", game.isAbandoned}};
}

template <typename Items, typename Write>
ZipEntry linesOf(const char* name, const Items& items, Write write)
{
    ZipEntry entry{name};
    for (const auto& item : items)
        entry.contents += QJsonDocument(write(item)).toJson(QJsonDocument::Compact) + '\n';
    return entry;
}

std::optional<int> optionalInteger(const QJsonObject& json, const QString& key, int low, int high)
{
    return json[key].isNull() || json[key].isUndefined() ? std::nullopt
                                                         : std::optional(Fields(json).integer(key, low, high));
}

template <typename Items>
int lastIndex(const Items& items)
{
    return static_cast<int>(items.size()) - 1;
}

/// At most one for each seat, and one for a host who has none.
QJsonArray shortArray(const Fields& fields, const QString& key)
{
    QJsonArray array = fields.array(key);
    if (array.size() > maxSeats + 1)
        fields.refuse(key);
    return array;
}

Ledger::Person readPerson(const QJsonObject& json)
{
    static const QRegularExpression identity(R"(\A[0-9a-f]{32}\z)");
    const Fields fields(json);
    Ledger::Person person{.identities = fields.texts("identities"),
                          .name = storage::profiles::cleanName(fields.text("name")),
                          .avatar = fields.text("avatar"),
                          .audience = fields.flag("smallChild") ? Audience::SmallChild : Audience::Readers};
    if (person.identities.isEmpty() || person.identities.size() > LedgerFiles::maxPeople ||
        person.identities.filter(identity) != person.identities)
        fields.refuse("identities");
    if (person.name.isEmpty())
        fields.refuse("name");
    // It becomes part of a path.
    if (std::ranges::none_of(allPictures(), [&person](const Picture& picture) { return person.avatar == picture.id; }))
        person.avatar = storage::profiles::first().avatar;
    const QJsonObject placings = fields.object("placings");
    if (placings.size() > LedgerFiles::maxLines)
        fields.refuse("placings");
    for (const QString& tournament : placings.keys())
        person.placings[tournament] = Fields(placings).integer(tournament, 1, INT_MAX);
    return person;
}

Setup requireVariant(Setup setup)
{
    gameOf(setup).checkSeatsAndRules(setup);
    gameOf(setup).variant(setup);
    return setup;
}

Ledger::Entry readEntry(const QJsonObject& json, const Ledger& ledger)
{
    constexpr qint64 year10000 = 253'402'300'800'000;
    constexpr int longestHash = 64;
    const Fields fields(json);
    const QByteArray ending = QByteArray::fromHex(fields.text("ending").toLatin1());
    if (ending.isEmpty() || ending.size() > longestHash)
        fields.refuse("ending");
    const qint64 finishedAt = json["finishedAt"].toInteger(-1);
    if (finishedAt < 0 || finishedAt >= year10000)
        fields.refuse("finishedAt");
    return {fields.integer("profile", 0, lastIndex(ledger.people)),
            fields.integer("seat", 0, maxSeats - 1),
            ending,
            {.finishedAt = QDateTime::fromMSecsSinceEpoch(finishedAt, QTimeZone::utc()),
             .performance = {fields.choice<Outcome>("outcome", outcomeIds), optionalInteger(json, "score", 0, INT_MAX),
                             optionalInteger(json, "stars", 0, 3)},
             .playTime = std::chrono::milliseconds(fields.integer("playTime", 0, INT_MAX)),
             .assisted = fields.flag("assisted")}};
}

Ledger::Finished readFinished(const QJsonObject& json, const Ledger& ledger)
{
    const Fields fields(json);
    Ledger::Finished game{.variant = fields.integer("variant", 0, lastIndex(ledger.variants)),
                          .seed = QString::number(fields.text("seed").toULongLong()),
                          .challengeDay = QDate::fromString(json["challengeDay"].toString(), Qt::ISODate),
                          .replay = fields.object("replay"),
                          .material = optionalInteger(json, "material", 0, lastIndex(ledger.materials))};
    for (const auto& value : shortArray(fields, "seats")) {
        const Fields seat(value.toObject());
        const auto player = playerFromId(seat.text("player"));
        if (!player || std::ssize(game.seats) == maxSeats)
            fields.refuse("seats");
        game.seats.push_back({*player, seat.choice<Outcome>("outcome", outcomeIds)});
    }
    for (const auto& value : shortArray(fields, "results"))
        game.entries.push_back(readEntry(value.toObject(), ledger));
    return game;
}

Ledger::Unfinished readUnfinished(const QJsonObject& json, const Ledger& ledger)
{
    const Fields fields(json);
    Ledger::Unfinished game{.record = SavedGame::fromJson(fields.object("game")),
                            .isAbandoned = fields.flag("abandoned")};
    requireVariant(game.record.setup);
    const auto personIn = [&](const QString& key, const QJsonValue& value) {
        return Fields({{key, value}}).integer(key, 0, lastIndex(ledger.people));
    };
    for (const auto& value : shortArray(fields, "people"))
        game.people.push_back(value.isNull() ? std::nullopt : std::optional(personIn("people", value)));
    for (const auto& value : shortArray(fields, "keepers"))
        game.keepers.push_back(personIn("keepers", value));
    if (game.keepers.empty())
        fields.refuse("keepers");
    return game;
}

void readLines(const QString& name, const QByteArray& contents, int maxLines,
               const std::function<void(const QJsonObject&)>& read)
{
    if (contents.count('\n') > maxLines)
        throw Refusal(LedgerFiles::tr("« %2 » dépasse la limite de %1 lignes").arg(maxLines).arg(name));
    int number = 1;
    try {
        for (qsizetype start = 0; start < contents.size(); ++number) {
            const qsizetype end = contents.indexOf('\n', start);
            if (end < 0 || end - start > LedgerFiles::maxLineMegabytes * Files::megabyte)
                throw Refusal(LedgerFiles::tr("la ligne est tronquée, ou dépasse la limite de %1 Mo")
                                  .arg(LedgerFiles::maxLineMegabytes));
            const QJsonDocument line = QJsonDocument::fromJson(contents.mid(start, end - start));
            if (!line.isObject())
                throw Refusal(LedgerFiles::tr("le texte est abîmé"));
            read(line.object());
            start = end + 1;
        }
    } catch (const Refusal& refusal) {
        throw Refusal(LedgerFiles::tr("à la ligne %1 de « %2 », %3").arg(number).arg(name, refusal.cause()));
    }
}

} // namespace

QStringList LedgerFiles::names()
{
    return {peopleFile, variantsFile, materialsFile, finishedFile, unfinishedFile};
}

std::vector<ZipEntry> LedgerFiles::write(const Ledger& ledger)
{
    std::vector entries{linesOf(peopleFile, ledger.people, writePerson),
                        linesOf(variantsFile, ledger.variants, SavedGame::setupToJson),
                        linesOf(materialsFile, ledger.materials, std::identity()),
                        linesOf(finishedFile, ledger.finished, writeFinished),
                        linesOf(unfinishedFile, ledger.unfinished, writeUnfinished)};
    std::erase_if(entries, [](const ZipEntry& entry) { return entry.contents.isEmpty(); });
    return entries;
}

Ledger LedgerFiles::read(const std::function<QByteArray(const QString& name)>& contentsOf)
{
    Ledger ledger;
    const auto fill = [&contentsOf](auto& items, const char* name, int most, auto readItem) {
        readLines(name, contentsOf(name), most, [&](const QJsonObject& json) { items.push_back(readItem(json)); });
    };
    fill(ledger.people, peopleFile, maxPeople, readPerson);
    fill(ledger.variants, variantsFile, maxLines,
         [](const QJsonObject& json) { return requireVariant(SavedGame::setupFromJson(json)); });
    fill(ledger.materials, materialsFile, maxLines, std::identity());
    fill(ledger.finished, finishedFile, maxFinished,
         [&ledger](const QJsonObject& json) { return readFinished(json, ledger); });
    // A few bytes can stand for millions of moves.
    qint64 movesLeft = qint64{5} * Record::maxMoves;
    fill(ledger.unfinished, unfinishedFile, maxLines, [&](const QJsonObject& json) {
        Ledger::Unfinished game = readUnfinished(json, ledger);
        movesLeft -= std::ssize(game.record.moves);
        if (movesLeft < 0)
            throw Refusal(tr("les parties en cours dépassent la limite de cinquante millions de coups"));
        return game;
    });
    return ledger;
}

} // namespace recre::cartable
