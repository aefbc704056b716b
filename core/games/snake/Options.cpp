#include "core/games/snake/Options.h"

#include "core/games/snake/level/LevelJson.h"
#include "core/play/Fields.h"

namespace recre::snake {

Options Options::fromJson(const QJsonObject& json)
{
    const Fields fields(json);
    return {levelFromJson(fields.object("level")),
            fields.integer("shipped", 0, levelIds - 1),
            fields.flag("gentle"),
            fields.integer("rounds", 1, maxRounds),
            fields.has("speed") ? fields.choice<Speed>("speed", speedIds) : Speed::Normal,
            Boosts::fromJson(json)};
}

QJsonObject Options::toJson() const
{
    QJsonObject json{{"level", snake::toJson(level)}, {"shipped", shipped}, {"gentle", gentle}, {"rounds", rounds}};
    if (speed != Speed::Normal)
        json["speed"] = idOf(speed, speedIds);
    return boosts.addedTo(json);
}

} // namespace recre::snake
