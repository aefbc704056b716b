#include "app/games/taquin/TaquinChooser.h"

#include "app/games/taquin/Artwork.h"
#include "core/games/taquin/Taquin.h"
#include "core/play/Pictures.h"

namespace recre::taquin {
namespace {

Options dealtOptionsOf(const Setup& setup)
{
    Options options = Options::fromJson(setup.options);
    options.tiles.reset();
    return options;
}

} // namespace

TaquinChooser::TaquinChooser(const Frontend& frontend, Services& services)
    : Chooser(frontend, services), m_sizes(addSection(Section::question(tr("Quelle taille ?")), 1)),
      m_looks(addSection(Section::question(tr("Quelle image ?")), 2, {7.6, 8}))
{
}

void TaquinChooser::fill()
{
    std::vector<Options> boards = usualBoards();
    const Options chosen = dealtOptionsOf(setup());
    const auto shapeOf = [](const Options& board) { return std::pair(board.size, board.difficulty); };
    if (std::ranges::count(boards, shapeOf(chosen), shapeOf) == 0)
        boards.push_back(chosen);
    std::ranges::stable_sort(boards, {}, [](const Options& board) { return board.size.area(); });
    for (const Options& board : boards)
        offerSize(board.size, board.difficulty);

    offerLook({});
    for (const QString& hash : Photos(decksFolder(services())).hashes())
        offerLook({.kind = Look::Kind::Photo, .photo = hash});
    for (int picture = 0; picture < Picture::count; ++picture)
        offerLook({.kind = Look::Kind::Picture, .picture = picture});
}

void TaquinChooser::offerSize(GridSize size, Difficulty difficulty)
{
    const auto paint = [artwork = Artwork({}, size, Photos(decksFolder(services()))),
                        board = Options{size, difficulty}.deal(Random(1))](QPainter& painter, const QRectF& rect) {
        artwork.paintBoard(painter, rect, board);
    };
    const QString title = sizeName(size) + (difficulty == Difficulty::Any ? "" : ", " + difficultyName(difficulty));
    offer(m_sizes, {.picture = paint, .title = title, .stars = 0}, [size, difficulty](const Setup& setup) {
        return game().setupFor({size, difficulty, dealtOptionsOf(setup).look});
    });
}

void TaquinChooser::offerLook(const Look& look)
{
    // A photo is read only once it is scrolled into view.
    const auto paint = [look, photos = Photos(decksFolder(services()))](QPainter& painter, const QRectF& rect) {
        const QRectF square = centredSquare(rect.center(), std::floor(std::min(rect.width(), rect.height())));
        const QString key = "taquinLook" + Options{.look = look}.toJson()["picture"].toString();
        paintCached(painter, square, key, [&](QPainter& sprite, const QRectF& area) {
            constexpr GridSize size{2, 2};
            const Artwork artwork(look, size, photos);
            if (artwork.hasPicture())
                paintInRounded(sprite, area, em(0.5), std::bind_front(&Artwork::paintPicture, &artwork));
            else
                artwork.paintBoard(sprite, area, Board(size));
        });
    };
    offer(m_looks, {.picture = paint, .title = Taquin::nameOf(look), .stars = 0}, [look](const Setup& setup) {
        Options options = dealtOptionsOf(setup);
        const bool isNumbered = std::exchange(options.look, look).isNumbered;
        options.look.isNumbered = isNumbered;
        return game().setupFor(options);
    });
}

} // namespace recre::taquin
