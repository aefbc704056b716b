#include "core/games/morpion/Options.h"

#include "core/play/Fields.h"
#include "core/play/UserError.h"

namespace recre::morpion {
namespace {

constexpr std::array markIds{"X", "O"};

} // namespace

Options Options::fromJson(const QJsonObject& json)
{
    const Fields fields(json);
    const Rules rules{fields.size("size", minSide, maxSide), fields.integer("line", minLine, maxLine),
                      fields.flag("exact")};
    if (rules.line > std::max(rules.size.width, rules.size.height))
        throw UserError(QCoreApplication::translate("Morpion", "la grille est trop petite pour aligner %1 marques")
                            .arg(rules.line));
    if (rules.exact && rules.line != maxLine)
        throw UserError(QCoreApplication::translate("Morpion", "la règle « exact » ne vaut que pour cinq marques"));
    return {rules, fields.choice<Mark>("first", markIds), fields.flag("alternate"), Boosts::fromJson(json)};
}

QJsonObject Options::toJson() const
{
    return boosts.addedTo({{"size", recre::toJson(rules.size)},
                           {"line", rules.line},
                           {"exact", rules.exact},
                           {"first", idOf(first, markIds)},
                           {"alternate", alternate}});
}

} // namespace recre::morpion
