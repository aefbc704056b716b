#pragma once

#include "app/games/board/GridScene.h"
#include "app/games/proximity/TileItem.h"
#include "core/games/proximity/Model.h"

namespace recre::proximity {

class Scene : public GridScene {
    Q_DECLARE_TR_FUNCTIONS(ProximityScene)

public:
    Scene(Model& model, Services& services);

    Material material() const override { return Material::Wood; }
    /// Numbers the tiles of the first and last rows, to which the method refers.
    void numberColumns(bool numbered);

protected:
    void placeItems() override;
    QString cellState(Cell cell) const override;
    void aimAt(std::optional<Cell> cell) override;

private:
    void flip(const std::vector<Cell>& cells);

    Model& m_model;
    Grid<TileItem*> m_tiles;
};

} // namespace recre::proximity
