#pragma once

#include "core/database/Connection.h"
#include "core/play/Record.h"

/// Setups and records as the tables hold them: their JSON without its level or deck, which is stored once.
namespace recre::storage {

enum class MaterialId : qint64 {};

struct Packed {
    QByteArray json;
    std::optional<MaterialId> material;

    /// From those two columns, in that order.
    static Packed take(Rows& rows);
};

Packed pack(Connection& sql, const Setup& setup);
Packed pack(Connection& sql, const Record& record);
/// The same from SavedGame::toJson(), whose moves it does not read.
Packed pack(Connection& sql, QJsonObject savedGame, const Setup& setup);
/// Empty unless Game::variant() accepts it.
std::optional<Setup> unpackSetup(Connection& sql, const Packed& packed);
/// The same for the setup of a packed record, whose moves it does not read.
std::optional<Setup> unpackSetupOfRecord(Connection& sql, const Packed& packed);
/// Throws a UserError.
Record unpackRecord(Connection& sql, const Packed& packed);

/// Tells one level or deck from another. Empty for a setup that has none.
QString materialHashOf(const Setup& setup);
/// Unless it is there already.
MaterialId storeMaterial(Connection& sql, const QJsonObject& material);
/// Empty if it is lost.
QJsonObject readMaterial(Connection& sql, MaterialId id);
void dropUnusedMaterials(Connection& sql);

} // namespace recre::storage
