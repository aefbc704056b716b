#include "core/games/snake/Options.h"

#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/level/LevelJson.h"

namespace recre::snake {

namespace {

/// The level, with its number. A code holds only the number, so only a shipped level has one.
Option levelOption(Options& options)
{
    return {"shipped",
            [&options](const JsonFields& fields) {
                options.level = levelFromJson(fields.object("level"));
                options.shipped = fields.integer("shipped", 0, Options::levelIds - 1);
            },
            [&options](QJsonObject& json) {
                json["level"] = toJson(options.level);
                json["shipped"] = options.shipped;
            },
            [&options](CodePacker& digits) {
                digits.put(options.shipped, Options::levelIds);
                const ShippedLevel* shipped = findShippedLevel(options.shipped);
                return shipped != nullptr && shipped->level == options.level;
            },
            [&options](CodePacker& digits) {
                options.shipped = digits.take(Options::levelIds);
                options.level = shippedLevel(options.shipped).level;
            }};
}

} // namespace

std::vector<Option> Options::describe()
{
    const auto roundsField = [] {
        FormField field = FormField::numbers(tr("Match en"), 1, maxRounds,
                                             [](int count) { return tr("%n manches gagnantes", nullptr, count); });
        field.minSeats = 2;
        return field;
    };
    return {levelOption(*this), Option::flag("gentle", gentle),
            Option::number("rounds", rounds, 1, maxRounds).inForm(roundsField),
            Option::choice("speed", speed, speedIds).omittedIfDefault(), boosts.asOption()};
}

} // namespace recre::snake
