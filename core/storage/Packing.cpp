#include "core/storage/Packing.h"

#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/play/Checksum.h"
#include "core/play/UserError.h"
#include "core/storage/StoredGames.h"

#include <QJsonDocument>

namespace recre::storage {
namespace {

QByteArray textOf(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QJsonObject materialOf(const Setup& setup)
{
    QJsonObject material;
    for (const QString& key : gameOf(setup).traits().materials) {
        if (setup.options.contains(key))
            material[key] = setup.options[key];
    }
    return material;
}

QString hashOf(const QJsonObject& material)
{
    return material.isEmpty() ? QString() : checksumOf(material);
}

/// Stores the setup's level or deck, and returns the remaining JSON with the stored material's id.
std::pair<QJsonObject, std::optional<MaterialId>> split(Connection& sql, Setup setup)
{
    const QJsonObject material = materialOf(setup);
    if (material.isEmpty())
        return {SavedGame::setupToJson(setup), std::nullopt};
    for (const QString& key : material.keys())
        setup.options.remove(key);
    return {SavedGame::setupToJson(setup), storeMaterial(sql, material)};
}

QJsonObject joined(Connection& sql, QJsonObject setup, std::optional<MaterialId> id)
{
    if (!id)
        return setup;
    const QJsonObject material = readMaterial(sql, *id);
    QJsonObject options = setup["options"].toObject();
    for (const QString& key : material.keys())
        options[key] = material[key];
    setup["options"] = options;
    return setup;
}

} // namespace

PackedJson PackedJson::take(Rows& rows)
{
    return {rows.bytes(), rows.optionalId<MaterialId>()};
}

PackedJson pack(Connection& sql, const Setup& setup)
{
    const auto [json, material] = split(sql, setup);
    return {textOf(json), material};
}

PackedJson pack(Connection& sql, const Record& record)
{
    return pack(sql, SavedGame::toJson(record), record.setup);
}

PackedJson pack(Connection& sql, QJsonObject savedGame, const Setup& setup)
{
    // The checksum is not recomputed: it still covers the whole game, with its level or deck.
    const auto [json, material] = split(sql, setup);
    savedGame["setup"] = json;
    return {textOf(savedGame), material};
}

std::optional<Setup> unpackSetup(Connection& sql, const PackedJson& packed)
try {
    Setup setup = SavedGame::setupFromJson(joined(sql, QJsonDocument::fromJson(packed.json).object(), packed.material));
    gameOf(setup).variant(setup);
    return setup;
} catch (const UserError&) {
    return std::nullopt;
}

std::optional<Setup> unpackSetupOfRecord(Connection& sql, const PackedJson& packed)
{
    return unpackSetup(sql, {textOf(QJsonDocument::fromJson(packed.json)["setup"].toObject()), packed.material});
}

Record unpackRecord(Connection& sql, const PackedJson& packed)
{
    QJsonObject json = QJsonDocument::fromJson(packed.json).object();
    if (json.isEmpty())
        throw UserError(QCoreApplication::translate("Storage", "son enregistrement est abîmé"));
    if (json.contains(erasedKey))
        throw UserError(QCoreApplication::translate("Storage", "son paquet ou son niveau a été effacé"));
    json["setup"] = joined(sql, json["setup"].toObject(), packed.material);
    return SavedGame::fromJson(json);
}

QString materialHashOf(const Setup& setup)
{
    return hashOf(materialOf(setup));
}

MaterialId storeMaterial(Connection& sql, const QJsonObject& material)
{
    const QString hash = hashOf(material);
    auto id = sql.number("SELECT id FROM materials WHERE hash = ?", {hash});
    if (!id)
        id = sql.run("INSERT INTO materials (hash, json) VALUES (?, ?)", {hash, textOf(material)}).insertedId();
    return MaterialId{*id};
}

QJsonObject readMaterial(Connection& sql, MaterialId id)
{
    Rows rows = sql.run("SELECT json FROM materials WHERE id = ?", {id});
    return rows.next() ? QJsonDocument::fromJson(rows.bytes()).object() : QJsonObject();
}

void dropUnusedMaterials(Connection& sql)
{
    QStringList conditions;
    for (const char* table : {"variants", "choices", "rematches", "sittings", "replays", "tries"})
        conditions << QString("NOT EXISTS (SELECT 1 FROM %1 WHERE material = materials.id)").arg(table);
    sql.run("DELETE FROM materials WHERE " + conditions.join(" AND "));
}

} // namespace recre::storage
