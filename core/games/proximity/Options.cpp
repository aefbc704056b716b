#include "core/games/proximity/Options.h"

#include "core/games/proximity/Campaign.h"
#include "core/play/UserError.h"

namespace recre::proximity {
namespace {

constexpr int maxPuzzleNumber = 999;
constexpr int puzzleCodeChoices = 256;

/// The designed grid, with its number. A code holds only the number, so only the campaign's grids have one.
Option designedGridOption(Options& options)
{
    return {.key = "tiles",
            .read =
                [&options](const JsonFields& fields) {
                    if (!fields.has("tiles"))
                        return;
                    options.tiles = Board::fromRows(fields.texts("tiles"), options.shape.specialCorner);
                    if (!options.tiles || options.tiles->shape() != options.shape)
                        fields.refuse("tiles");
                    options.puzzle = fields.integer("puzzle", 0, maxPuzzleNumber);
                    options.lesson = fields.integer("lesson", 0, maxPuzzleNumber);
                },
            .write =
                [&options](QJsonObject& json) {
                    if (!options.tiles)
                        return;
                    json["tiles"] = QJsonArray::fromStringList(options.tiles->rows());
                    json["puzzle"] = options.puzzle;
                    json["lesson"] = options.lesson;
                },
            .pack =
                [&options](CodePacker& digits) {
                    digits.put(options.puzzle, puzzleCodeChoices);
                    return !options.tiles || (options.puzzle > 0 && options.puzzle <= std::ssize(campaign()) &&
                                              campaign()[options.puzzle - 1].options.toJson() == options.toJson());
                },
            .unpack =
                [&options](CodePacker& digits) {
                    const int puzzle = digits.take(puzzleCodeChoices);
                    if (puzzle > std::ssize(campaign()))
                        throw UserError(
                            Options::tr("l’énigme %1 n’existe pas dans cette version de Récré").arg(puzzle));
                    if (puzzle > 0)
                        options = campaign()[puzzle - 1].options;
                },
            .isSettable = false};
}

} // namespace

std::vector<Option> Options::describe()
{
    const auto cornerField = [] { return FormField{tr("Le coin en haut à gauche retourne aussi sa diagonale")}; };
    return {Option::size(shape.size, minSide, maxSide), Option::flag("corner", shape.specialCorner).inForm(cornerField),
            Option::difficulty(difficulty), designedGridOption(*this)};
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
