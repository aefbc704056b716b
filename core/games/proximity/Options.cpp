#include "core/games/proximity/Options.h"

#include "core/play/Fields.h"

namespace recre::proximity {
namespace {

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

std::vector<Options> usualGrids()
{
    using enum Difficulty;
    return {Options::square(4, Easy), Options::square(5, Medium), Options::square(7, Hard), Options{}};
}

} // namespace recre::proximity
