#pragma once

#include "app/games/board/GridScene.h"
#include "app/games/proximity/LinksItem.h"
#include "app/games/proximity/TileItem.h"
#include "core/games/proximity/Model.h"

namespace recre::proximity {

/// Draws Proximity's tiles and previews those that a click would flip. Created by ProximityFrontend.
class Scene : public GridScene {
    Q_DECLARE_TR_FUNCTIONS(ProximityScene)

public:
    Scene(Model& model, Services& services);

    Material material() const override { return Material::Wood; }
    /// Shows the model's current links, or hides them.
    void showLinks(bool shown);

protected:
    void placeItems() override;
    std::optional<Goal> goalOf(int seat) const override;
    std::vector<Gesture> gestures() const override;
    QString cellState(Cell cell) const override;
    void aimAt(std::optional<Cell> cell) override;

private:
    void flip(const std::vector<Cell>& cells);

    Model& m_model;
    Grid<TileItem*> m_tiles;
    LinksItem* m_links;
};

} // namespace recre::proximity
