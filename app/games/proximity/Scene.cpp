#include "app/games/proximity/Scene.h"

namespace recre::proximity {

using namespace std::chrono_literals;

Scene::Scene(Model& model, Services& services)
    : GridScene(model, services), m_model(model), m_tiles(model.size()), m_links(add<LinksItem>(model.size()))
{
    for (const Cell cell : size().cells())
        m_tiles[cell] = add<TileItem>(cell == Cell{} && model.board().shape().specialCorner);
    connect(&model, &Model::tilesFlipped, this, &Scene::flip);
}

void Scene::showLinks(bool shown)
{
    m_links->setLinks(shown ? m_model.links() : std::vector<Link>());
    // The links fade while the player works down the rows, when the tiles matter more.
    m_links->setOpacity(shown && m_model.chaseStep().kind == ChaseStep::Kind::TopRow ? 1 : 0.55);
}

void Scene::placeItems()
{
    m_links->setBox(boardRect());
    for (const Cell cell : size().cells()) {
        m_tiles[cell]->setBox(cellRect(cell));
        m_tiles[cell]->setSide(m_model.board().at(cell));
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
    for (const Cell cell : cells)
        m_tiles[cell]->flipTo(m_model.board().at(cell), cell == cells.front() ? 0ms : 40ms);
    play(Sound::Flip, panOf(cells.front()));
}

} // namespace recre::proximity
