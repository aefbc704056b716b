#include "core/games/taquin/Options.h"

#include "core/decks/Photos.h"
#include "core/play/Fields.h"
#include "core/play/Game.h"
#include "core/play/Pictures.h"
#include "core/play/UserError.h"

namespace recre::taquin {
namespace {

constexpr auto numbersId = "numbers";

Look readLook(const Fields& fields)
{
    Look look{.isNumbered = fields.flag("numbered")};
    const QString id = fields.text("picture");
    const auto pictures = allPictures();
    if (const auto found = std::ranges::find(pictures, id, &Picture::id); found != pictures.end()) {
        look.kind = Look::Kind::Picture;
        look.picture = static_cast<int>(found - pictures.begin());
    } else if (Photos::isHash(id)) {
        look.kind = Look::Kind::Photo;
        look.photo = id;
    } else if (id != numbersId) {
        fields.refuse("picture");
    }
    return look;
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

Options Options::fromJson(const QJsonObject& json)
{
    const Fields fields(json);
    Options options{.size = fields.size("size", minSide, maxSide),
                    .difficulty = fields.choice<Difficulty>("difficulty", difficultyIds),
                    .look = readLook(fields)};
    if (options.size.area() == minSide * minSide)
        throw UserError(tr("le plus petit taquin a six cases"));
    if (fields.has("tiles"))
        options.tiles = readTiles(options.size, fields.text("tiles"));
    return options;
}

QJsonObject Options::toJson() const
{
    const QString picture = look.kind == Look::Kind::Picture ? allPictures()[look.picture].id
                            : look.kind == Look::Kind::Photo ? look.photo
                                                             : numbersId;
    QJsonObject json{{"size", recre::toJson(size)},
                     {"difficulty", difficultyId(difficulty)},
                     {"picture", picture},
                     {"numbered", look.isNumbered}};
    if (tiles)
        json["tiles"] = tiles->rows().join(' ').replace(' ', ',').replace('.', '0');
    return json;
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

Board Options::readTiles(GridSize size, const QString& text)
{
    std::vector<int> tiles;
    for (const QStringView number : QStringView(text).left(1000).split(',')) {
        bool isNumber = false;
        const int tile = number.trimmed().toInt(&isNumber);
        tiles.push_back(isNumber ? tile : -1);
    }
    if (!std::ranges::is_permutation(tiles, Board(size).tiles()))
        throw UserError(
            tr("un taquin de %1 a une fois chaque nombre de 0 à %2").arg(sizeName(size)).arg(size.area() - 1));
    const auto board = Board::fromTiles(size, tiles);
    if (!board)
        throw UserError(tr("cette position du taquin n’a pas de solution"));
    return *board;
}

std::vector<Options> usualBoards()
{
    using enum Difficulty;
    return {{{3, 2}, Easy}, {{3, 3}, Easy}, {{4, 4}, Easy}, {{3, 3}, Any}, {{4, 4}, Any}, {{5, 5}, Any}};
}

} // namespace recre::taquin
