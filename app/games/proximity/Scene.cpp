#include "app/games/proximity/Scene.h"

namespace recre::proximity {

using namespace std::chrono_literals;

Scene::Scene(Model& model, Services& services) : GridScene(model, services), m_model(model), m_tiles(model.size())
{
    for (const Cell cell : size().cells())
        m_tiles[cell] = add<TileItem>(cell == Cell{} && model.board().shape().specialCorner);
    connect(&model, &Model::tilesFlipped, this, &Scene::flip);
}

void Scene::numberColumns(bool numbered)
{
    for (int x = 0; x < size().width; ++x) {
        for (const int y : {0, size().height - 1})
            m_tiles[{x, y}]->setNumber(numbered ? x + 1 : 0);
    }
}

void Scene::placeItems()
{
    for (const Cell cell : size().cells()) {
        m_tiles[cell]->setBox(cellRect(cell));
        m_tiles[cell]->setSide(m_model.board().at(cell));
    }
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
