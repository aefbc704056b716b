#pragma once

#include "app/games/board/GridScene.h"
#include "app/games/board/Wave.h"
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
    std::chrono::milliseconds finaleTime() const override;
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
    void cheerRow(int row);

    Model& m_model;
    Grid<TileItem*> m_tiles;
    LinksItem* m_links;
    Wave m_wave;
    /// The most rows, from the top, that have been of one colour since the board was last drawn from scratch.
    int m_mostRowsDone = 0;
};

} // namespace recre::proximity
