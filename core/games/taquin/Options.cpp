#include "core/games/taquin/Options.h"

#include "core/decks/Photos.h"
#include "core/play/Game.h"
#include "core/play/Pictures.h"
#include "core/play/UserError.h"

namespace recre::taquin {
namespace {

constexpr auto numbersId = "numbers";
/// The picture of a setup that holds a puzzle, whose fields stand beside it.
constexpr auto ownId = "own";

/// The values of a game code's picture digit: the numbers, each picture, and room for more.
constexpr int pictureCodeChoices = 64;

void readPicture(TileStyle& look, const JsonFields& fields)
{
    const QString id = fields.text("picture");
    const auto pictures = allPictures();
    if (const auto found = std::ranges::find(pictures, id, &Picture::id); found != pictures.end()) {
        look.kind = TileStyle::Kind::Picture;
        look.picture = static_cast<int>(found - pictures.begin());
    } else if (Photos::isHash(id)) {
        look.kind = TileStyle::Kind::Photo;
        look.photo = id;
    } else if (id == ownId && fields.has("deck")) {
        const bool isNumbered = std::exchange(look, TileStyle::of(Deck::fromJson(fields.json()))).isNumbered;
        look.isNumbered = isNumbered;
    } else if (id != numbersId) {
        fields.refuse("picture");
    }
}

Option pictureOption(TileStyle& look)
{
    return {"picture", [&look](const JsonFields& fields) { readPicture(look, fields); },
            [&look](QJsonObject& json) {
                json["picture"] = look.kind == TileStyle::Kind::Picture ? allPictures()[look.picture].id
                                  : look.puzzle                         ? QString(ownId)
                                  : look.kind == TileStyle::Kind::Photo ? look.photo
                                                                        : QString(numbersId);
                if (look.puzzle)
                    insertAll(json, look.puzzle->toJson());
            },
            [&look](CodePacker& digits) {
                digits.put(look.kind == TileStyle::Kind::Picture ? 1 + look.picture : 0, pictureCodeChoices);
                return look.kind != TileStyle::Kind::Photo;
            },
            [&look](CodePacker& digits) {
                const int digit = digits.take(pictureCodeChoices);
                if (digit > Picture::count)
                    throw UserError(Options::tr("cette image n’existe pas dans cette version de Récré"));
                if (digit > 0)
                    look = {TileStyle::Kind::Picture, digit - 1, {}, look.isNumbered};
            }};
}

Board readTiles(GridSize size, const QString& text)
{
    std::vector<int> tiles;
    for (const QStringView number : QStringView(text).left(1000).split(',')) {
        bool isNumber = false;
        const int tile = number.trimmed().toInt(&isNumber);
        tiles.push_back(isNumber ? tile : -1);
    }
    if (!std::ranges::is_permutation(tiles, Board(size).tiles()))
        throw UserError(
            Options::tr("un taquin de %1 a une fois chaque nombre de 0 à %2").arg(sizeName(size)).arg(size.area() - 1));
    const auto board = Board::fromTiles(size, tiles);
    if (!board)
        throw UserError(Options::tr("cette position du taquin n’a pas de solution"));
    return *board;
}

Option tilesOption(Options& options)
{
    return {"tiles",
            [&options](const JsonFields& fields) {
                if (fields.has("tiles"))
                    options.tiles = readTiles(options.size, fields.text("tiles"));
            },
            [&options](QJsonObject& json) {
                if (options.tiles)
                    json["tiles"] = options.tiles->rows().join(' ').replace(' ', ',').replace('.', '0');
            },
            [&options](CodePacker&) { return !options.tiles; }};
}

/// The solved board after `slides` random slides, none of which undoes the one before.
Board walked(GridSize size, int slides, Random& random)
{
    Board board(size);
    for (Cell previous = board.gap(); slides > 0;) {
        const Cell next = board.gap() + offset(random.pick(allDirections));
        if (size.contains(next) && next != previous) {
            previous = board.gap();
            slides -= board.click(next);
        }
    }
    return board;
}

} // namespace

std::vector<Option> Options::describe()
{
    const auto numberedField = [this] {
        return FormField{.label = tr("Des numéros sur les morceaux de l’image"),
                         .isEnabled = look.kind != TileStyle::Kind::Numbers};
    };
    return {Option::size(size, minSide, maxSide), Option::difficulty(difficulty),
            Option::flag("numbered", look.isNumbered).inForm(numberedField), pictureOption(look), tilesOption(*this)};
}

Options Options::fromJson(const QJsonObject& json)
{
    auto options = OptionList::fromJson<Options>(json);
    if (options.size.area() == minSide * minSide)
        throw UserError(tr("le plus petit taquin a six cases"));
    return options;
}

Options Options::withLook(TileStyle other) const
{
    other.isNumbered = look.isNumbered;
    return {size, difficulty, std::move(other)};
}

std::optional<int> Options::maxSlides() const
{
    const std::array bounds{0, 2 + size.area() / 2, 3 + size.area(), 2 * size.area()};
    return difficulty == Difficulty::Any || tiles ? std::nullopt
                                                  : std::optional(bounds[static_cast<std::size_t>(difficulty)]);
}

Board Options::deal(Random random) const
{
    const auto slides = maxSlides();
    if (!slides)
        return tiles ? *tiles : Board::shuffled(size, random);
    // A random walk may come back near its start, so keep the one of several that ends furthest away.
    constexpr int walks = 4;
    Board furthest(size);
    for (int walk = 0; walk < walks || furthest.isSolved(); ++walk)
        furthest = std::ranges::max(furthest, walked(size, *slides, random), {}, &Board::distance);
    return furthest;
}

std::vector<Options> usualBoards()
{
    using enum Difficulty;
    return {{{3, 2}, Easy}, {{3, 3}, Easy}, {{4, 4}, Easy}, {{3, 3}, Any}, {{4, 4}, Any}, {{5, 5}, Any}};
}

std::vector<Options> boardsWith(const Options& chosen)
{
    std::vector<Options> boards = usualBoards();
    const auto shapeOf = [](const Options& board) { return std::pair(board.size, board.difficulty); };
    if (std::ranges::count(boards, shapeOf(chosen), shapeOf) == 0)
        boards.push_back({chosen.size, chosen.difficulty});
    std::ranges::stable_sort(boards, {}, [](const Options& board) { return board.size.area(); });
    return boards;
}

QString boardName(const Options& board)
{
    return sizeName(board.size) + (board.difficulty == Difficulty::Any ? "" : ", " + difficultyName(board.difficulty));
}

} // namespace recre::taquin
