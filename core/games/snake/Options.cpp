#include "core/games/snake/Options.h"

#include "core/games/snake/level/LevelJson.h"
#include "core/play/Fields.h"

namespace recre::snake {

Options Options::fromJson(const QJsonObject& json)
{
    const Fields fields(json);
    return {levelFromJson(fields.object("level")), fields.integer("shipped", 0, levelIds - 1), fields.flag("gentle"),
            fields.integer("rounds", 1, maxRounds)};
}

QJsonObject Options::toJson() const
{
    return {{"level", snake::toJson(level)}, {"shipped", shipped}, {"gentle", gentle}, {"rounds", rounds}};
}

} // namespace recre::snake
