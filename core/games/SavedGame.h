#pragma once

#include "core/play/GameModel.h"

#include <QCoreApplication>

namespace recre {

/// Reads and writes a Record in the `.recre` format (see docs/formats.md), for files and for the database. Every
/// failure is thrown as a UserError.
class SavedGame {
    Q_DECLARE_TR_FUNCTIONS(SavedGame)

public:
    static constexpr int version = 1;
    static constexpr int maxMegabytes = 64;

    static QByteArray encode(const Record& record);
    /// Parses a file and checks its structure. The legality of the moves is checked later, by Game::load().
    static Record decode(const QByteArray& bytes);

    /// Like encode(), but gives the JSON object, for callers that store it in parts.
    static QJsonObject toJson(const Record& record);
    static Record fromJson(const QJsonObject& json);

    static void save(const Record& record, const QString& path);
    static std::unique_ptr<GameModel> open(const QString& path, const LoadBudget& loadBudget = LoadBudget());

    /// The "setup" object of a saved game.
    static QJsonObject setupToJson(const Setup& setup);
    static Setup setupFromJson(const QJsonObject& json);

    /// Adds the checksum that tells an edited file from one that Récré wrote.
    static QJsonObject withChecksum(QJsonObject json);
};

} // namespace recre
