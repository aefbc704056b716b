#include "core/play/SeatType.h"

#include <QCoreApplication>

namespace recre {

QString playerId(SeatType player)
{
    constexpr std::array ids{"easy", "normal", "hard", "expert"};
    return player.bot ? ids[static_cast<std::size_t>(*player.bot)] : "person";
}

std::optional<SeatType> playerFromId(const QString& id)
{
    if (id == playerId({}))
        return SeatType{};
    for (const BotLevel level : allBotLevels) {
        if (id == playerId({level}))
            return SeatType{level};
    }
    return std::nullopt;
}

QString botLevelName(BotLevel level)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("BotLevel", "facile"), QT_TRANSLATE_NOOP("BotLevel", "normal"),
                               QT_TRANSLATE_NOOP("BotLevel", "difficile"), QT_TRANSLATE_NOOP("BotLevel", "expert")};
    return QCoreApplication::translate("BotLevel", names[static_cast<std::size_t>(level)]);
}

} // namespace recre
