#include "core/games/SavedGame.h"

#include "core/games/Catalogue.h"
#include "core/play/Checksum.h"
#include "core/play/Files.h"
#include "core/play/JsonFields.h"
#include "core/play/MoveList.h"
#include "core/play/UserError.h"

#include <QJsonDocument>

namespace recre {
namespace {

constexpr auto formatName = "recre-game";

QJsonObject parse(const QByteArray& bytes)
{
    const QString text = Files::decodeText(bytes).trimmed();
    if (text.isEmpty())
        throw UserError(SavedGame::tr("le fichier est vide"));
    // Checked first, so that a large file of some other kind is not parsed at all.
    if (!text.startsWith('{') || (text.endsWith('}') && !text.contains(formatName)))
        throw UserError(SavedGame::tr("ce n’est pas une partie enregistrée par Récré"));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (error.error != QJsonParseError::NoError)
        throw UserError(SavedGame::tr("le fichier est tronqué ou abîmé"));
    if (document["format"] != formatName)
        throw UserError(SavedGame::tr("ce n’est pas une partie enregistrée par Récré"));
    return document.object();
}

} // namespace

QByteArray SavedGame::encode(const Record& record)
{
    return QJsonDocument(toJson(record)).toJson(QJsonDocument::Compact) + '\n';
}

Record SavedGame::decode(const QByteArray& bytes)
{
    return fromJson(parse(bytes));
}

QJsonObject SavedGame::toJson(const Record& record)
{
    QJsonObject json{{"format", formatName},
                     {"version", version},
                     {"setup", setupToJson(record.setup)},
                     {"moves", MoveList::write(gameOf(record.setup), record.moves, record.setup.seatCount())},
                     {"cursor", record.cursor},
                     {"playTime", static_cast<int>(std::min<qint64>(record.playTime.count(), INT_MAX))},
                     {"assisted", record.assisted},
                     {"revealed", record.revealed},
                     {"counted", record.counted}};
    if (!record.id.isNull())
        json["id"] = record.id.toString(QUuid::WithoutBraces);
    return withChecksum(json);
}

Record SavedGame::fromJson(const QJsonObject& json)
{
    const JsonFields fields(json);
    if (fields.integer("version", 1, INT_MAX) > version)
        throw UserError(tr("cette partie vient d’une version plus récente de Récré"));
    if (withChecksum(json)["checksum"] != json["checksum"])
        throw UserError(tr("le fichier a été modifié depuis son enregistrement"));

    Record record{.setup = setupFromJson(fields.object("setup"))};
    const Game& game = gameOf(record.setup);
    game.checkSeatsAndRules(record.setup); // The seats and the rules decide how a move is written.
    record.moves = MoveList::read(game, fields.text("moves"), record.setup.seatCount());
    record.cursor = fields.integer("cursor", 0, static_cast<int>(record.moves.size()));
    record.id = QUuid::fromString(json["id"].toString());
    record.playTime = std::chrono::milliseconds(fields.integer("playTime", 0, INT_MAX));
    record.assisted = fields.flag("assisted");
    record.revealed = fields.flag("revealed");
    record.counted = fields.flag("counted");
    return record;
}

void SavedGame::save(const Record& record, const QString& path)
{
    const QByteArray bytes = encode(record);
    if (bytes.size() > maxMegabytes * Files::megabyte)
        throw UserError(tr("la partie dépasse la limite de %1 Mo").arg(maxMegabytes));
    Files::write(path, bytes);
}

std::unique_ptr<GameModel> SavedGame::open(const QString& path, const LoadBudget& loadBudget)
{
    const Record record = decode(Files::read(path, maxMegabytes));
    return gameOf(record.setup).load(record, loadBudget);
}

QJsonObject SavedGame::setupToJson(const Setup& setup)
{
    QJsonArray players;
    for (const SeatType player : setup.players)
        players.append(playerId(player));
    // A JSON number cannot hold every 64-bit seed.
    QJsonObject json{{"game", setup.game},
                     {"rules", setup.rules},
                     {"seed", QString::number(setup.seed)},
                     {"players", players},
                     {"options", setup.options}};
    if (setup.challengeDay.isValid())
        json["challengeDay"] = setup.challengeDay.toString(Qt::ISODate);
    return json;
}

Setup SavedGame::setupFromJson(const QJsonObject& json)
{
    const JsonFields fields(json);
    bool isNumber = false;
    Setup setup{.game = fields.text("game"),
                .rules = fields.integer("rules", 1, INT_MAX),
                .seed = fields.text("seed").toULongLong(&isNumber),
                .players = {},
                .options = fields.object("options"),
                .challengeDay = QDate::fromString(json["challengeDay"].toString(), Qt::ISODate)};
    if (!isNumber)
        fields.refuse("seed");
    for (const QString& id : fields.texts("players")) {
        const auto player = playerFromId(id);
        if (!player || setup.seatCount() == maxSeats)
            fields.refuse("players");
        setup.players.push_back(*player);
    }
    return setup;
}

QJsonObject SavedGame::withChecksum(QJsonObject json)
{
    json.remove("checksum");
    json["checksum"] = checksumOf(json);
    return json;
}

} // namespace recre
