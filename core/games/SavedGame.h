#pragma once

#include "core/play/GameModel.h"

#include <QCoreApplication>

namespace recre {

/// The `.recre` format, which the database holds too: see docs/formats.md. Whatever cannot be read or written is thrown
/// as a UserError.
class SavedGame {
    Q_DECLARE_TR_FUNCTIONS(SavedGame)

public:
    static constexpr int version = 1;
    static constexpr int maxMegabytes = 64;

    static QByteArray encode(const Record& record);
    /// Checks the form. Whether the moves are legal shows when the record is loaded.
    static Record decode(const QByteArray& bytes);

    /// The same, for whoever stores the object in parts.
    static QJsonObject toJson(const Record& record);
    static Record fromJson(const QJsonObject& json);

    static void save(const Record& record, const QString& path);
    static std::unique_ptr<GameModel> open(const QString& path, const LoadBudget& loadBudget = LoadBudget());

    /// The setup alone, as it stands in a saved game.
    static QJsonObject setupToJson(const Setup& setup);
    static Setup setupFromJson(const QJsonObject& json);

    /// Adds the checksum that tells an edited file from one that Récré wrote.
    static QJsonObject sealed(QJsonObject json);
};

} // namespace recre
