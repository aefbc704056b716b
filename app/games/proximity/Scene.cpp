#include "app/games/proximity/Scene.h"

namespace recre::proximity {

using namespace std::chrono_literals;

namespace {

constexpr auto waveDelay = 220ms;
constexpr auto waveTime = 950ms;

/// The number of rows, from the top, whose tiles all show the same side.
int uniformRows(const Board& board)
{
    for (const Cell cell : board.size().cells()) {
        if (board.at(cell) != board.at({}))
            return cell.y;
    }
    return board.size().height;
}

/// The hue of a tile once the board is won: a rainbow from corner to corner.
Hue rainbowHue(Cell cell, GridSize size)
{
    constexpr std::array rainbow{Hue::Pink, Hue::Coral, Hue::Gold, Hue::Green, Hue::Blue, Hue::Violet};
    return rainbow[(cell.x + cell.y) * std::ssize(rainbow) / (size.width + size.height - 1)];
}

} // namespace

Scene::Scene(Model& model, Services& services)
    : GridScene(model, services), m_model(model), m_tiles(model.size()), m_links(add<LinksItem>(model.size())),
      m_wave(model.size(),
             [this](Cell cell, qreal progress) { m_tiles[cell]->setWave(progress, rainbowHue(cell, size())); })
{
    for (const Cell cell : size().cells())
        m_tiles[cell] = add<TileItem>(cell == Cell{} && model.board().shape().specialCorner);
    connect(&model, &Model::tilesFlipped, this, &Scene::flip);
}

std::chrono::milliseconds Scene::finaleTime() const
{
    return waveDelay + waveTime;
}

void Scene::showLinks(bool shown)
{
    m_links->setLinks(shown ? m_model.links() : std::vector<Link>());
    // The links fade while the player works down the rows, when the tiles matter more.
    m_links->setOpacity(shown && m_model.chaseStep().kind == ChaseStep::Kind::TopRow ? 1 : 0.55);
}

void Scene::placeItems()
{
    m_wave.finish();
    m_mostRowsDone = uniformRows(m_model.board());
    m_links->setBox(boardRect());
    for (const Cell cell : size().cells()) {
        m_tiles[cell]->setBox(cellRect(cell));
        m_tiles[cell]->setSide(m_model.board().at(cell),
                               m_model.isOver() ? std::optional(rainbowHue(cell, size())) : std::nullopt);
    }
}

std::optional<Goal> Scene::goalOf(int /*seat*/) const
{
    const auto picture = [](const Board& board) {
        return [board](QPainter& painter, const QRectF& rect) { paintBoard(painter, rect, board); };
    };
    const Shape sample{.size = {3, 3}};
    return Goal{picture({sample, sample.mask({1, 1})}), picture({sample, {}})};
}

std::vector<GridScene::Gesture> Scene::gestures() const
{
    // A lesson may begin on a board that is already solved.
    const std::vector<Cell> solution = m_model.solution();
    return solution.empty() ? GridScene::gestures() : std::vector<Gesture>{{solution.front()}};
}

QString Scene::cellState(Cell cell) const
{
    const QString side = m_model.board().at(cell) == Side::Dark ? tr("bleue") : tr("jaune");
    return cell == Cell{} && m_model.board().shape().specialCorner ? tr("%1, coin spécial").arg(side) : side;
}

void Scene::aimAt(std::optional<Cell> cell)
{
    using enum TileItem::Preview;
    const Tiles flipped = cell ? m_model.board().shape().mask(*cell) : Tiles();
    for (const Cell tile : size().cells())
        m_tiles[tile]->setPreview(tile == cell ? Clicked : flipped[size().indexOf(tile)] ? Flipped : None);
}

void Scene::flip(const std::vector<Cell>& cells)
{
    const Cell clicked = cells.front();
    for (const Cell cell : cells)
        m_tiles[cell]->flipTo(m_model.board().at(cell), cell - clicked);
    // The pitch rises as the player works down the rows.
    const int rows = uniformRows(m_model.board());
    play(Sound::Flip, panOf(clicked), rows);
    if (m_model.isOver()) {
        m_wave.start(clicked, waveTime, waveDelay);
        burst(cellRect(clicked).center(), std::max<qreal>(cellRect(clicked).width(), em(5)), theme().card);
        emit reacted(0, Expression::Proud);
    } else if (rows > m_mostRowsDone) {
        cheerRow(rows - 1);
    }
    m_mostRowsDone = std::max(m_mostRowsDone, rows);
}

void Scene::cheerRow(int row)
{
    constexpr auto afterFlips = 370ms;
    for (int x = 0; x < size().width; ++x)
        m_tiles[{x, row}]->cheer(afterFlips + 400ms * x / size().width);
    play(Sound::Pair, 0, row);
    emit reacted(0, Expression::Delighted);
}

} // namespace recre::proximity
