#include "core/storage/Setups.h"

#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/play/Refusal.h"

#include <QJsonDocument>

namespace recre::storage {

QByteArray encodeSetup(const Setup& setup)
{
    return QJsonDocument(SavedGame::setupToJson(setup)).toJson(QJsonDocument::Compact);
}

std::optional<Setup> decodeSetup(const QByteArray& bytes)
{
    try {
        Setup setup = SavedGame::setupFromJson(QJsonDocument::fromJson(bytes).object());
        gameOf(setup).variant(setup);
        return setup;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace recre::storage
