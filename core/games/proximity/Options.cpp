#include "core/games/proximity/Options.h"

#include "core/play/Fields.h"

namespace recre::proximity {
namespace {

constexpr std::array difficultyIds{"any", "easy", "medium", "hard"};
constexpr int maxPuzzleNumber = 999;

} // namespace

Options Options::fromJson(const QJsonObject& json)
{
    const Fields fields(json);
    Options options{.shape = {fields.size("size", minSide, maxSide), fields.flag("corner")},
                    .difficulty = fields.choice<Difficulty>("difficulty", difficultyIds)};
    if (fields.has("tiles")) {
        options.tiles = Board::fromRows(fields.texts("tiles"), options.shape.specialCorner);
        if (!options.tiles || options.tiles->shape() != options.shape)
            fields.refuse("tiles");
        options.puzzle = fields.integer("puzzle", 0, maxPuzzleNumber);
        options.lesson = fields.integer("lesson", 0, maxPuzzleNumber);
    }
    return options;
}

QJsonObject Options::toJson() const
{
    QJsonObject json{
        {"size", recre::toJson(shape.size)}, {"corner", shape.specialCorner}, {"difficulty", difficultyId(difficulty)}};
    if (tiles) {
        json["tiles"] = QJsonArray::fromStringList(tiles->rows());
        json["puzzle"] = puzzle;
        json["lesson"] = lesson;
    }
    return json;
}

std::optional<int> Options::maxClicks() const
{
    if (difficulty == Difficulty::Any)
        return std::nullopt;
    // From 2, 3 and 4 clicks on the smallest grid to 8, 15 and 22 on the classic one.
    constexpr int tilesPerClick = 15;
    return 1 + static_cast<int>(difficulty) * ((shape.size.area() + tilesPerClick - 1) / tilesPerClick);
}

QString difficultyName(Difficulty difficulty)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("Difficulty", "au hasard"), QT_TRANSLATE_NOOP("Difficulty", "facile"),
                               QT_TRANSLATE_NOOP("Difficulty", "moyen"), QT_TRANSLATE_NOOP("Difficulty", "difficile")};
    return QCoreApplication::translate("Difficulty", names[static_cast<std::size_t>(difficulty)]);
}

QString difficultyId(Difficulty difficulty)
{
    return idOf(difficulty, difficultyIds);
}

} // namespace recre::proximity
