#pragma once

#include "core/database/Connection.h"
#include "core/play/Record.h"

/// Converts setups and records to and from their stored form. Their level or deck (the "material") is stored once.
namespace recre::storage {

enum class MaterialId : qint64 {};

struct PackedJson {
    QByteArray json;
    std::optional<MaterialId> material;

    /// Reads the next two columns: the JSON, then the material id.
    static PackedJson take(Rows& rows);
};

PackedJson pack(Connection& sql, const Setup& setup);
PackedJson pack(Connection& sql, const Record& record);
/// Packs a record that is already in the form of SavedGame::toJson(), without parsing its moves.
PackedJson pack(Connection& sql, QJsonObject savedGame, const Setup& setup);
/// Empty if the setup cannot be decoded, or if Game::variant() rejects it.
std::optional<Setup> unpackSetup(Connection& sql, const PackedJson& packed);
/// Like unpackSetup(), but for a packed record. The moves are not parsed.
std::optional<Setup> unpackSetupOfRecord(Connection& sql, const PackedJson& packed);
/// Throws a UserError if the record is damaged, or if its deck or level was erased.
Record unpackRecord(Connection& sql, const PackedJson& packed);

/// A hash that identifies the setup's level or deck. Empty if the setup has neither.
QString materialHashOf(const Setup& setup);
/// Stores a level or deck unless it is already stored, and returns its id.
MaterialId storeMaterial(Connection& sql, const QJsonObject& material);
/// Returns a stored level or deck, or an empty object if it is missing.
QJsonObject readMaterial(Connection& sql, MaterialId id);
void dropUnusedMaterials(Connection& sql);

} // namespace recre::storage
