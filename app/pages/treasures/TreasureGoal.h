#pragma once

#include "app/kit/widgets/Tile.h"
#include "core/family/Treasures.h"

namespace recre {

/// The way to a treasure, read from left to right: what to do, how far one is, and the treasure.
class TreasureGoal : public Tile {
    Q_OBJECT

public:
    struct Pictures {
        /// A star, or the cover of the game to play.
        Drawing means;
        Drawing treasure;
    };

    TreasureGoal();

    void present(const Treasure& treasure, Pictures pictures, bool isWordless);
    const Treasure& treasure() const { return m_treasure; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Treasure m_treasure;
    Pictures m_pictures;
    bool m_isWordless = false;
};

} // namespace recre
