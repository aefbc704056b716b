#pragma once

#include "core/games/snake/World.h"
#include "core/games/snake/bot/CellNotes.h"

namespace recre::snake {

/// Points to a food that is too far for one search. It maps the board outwards from that food, a little at each step,
/// so that even the largest maze never holds up a frame. It knows nothing of bodies.
class DistanceMap {
public:
    /// Maps on towards `head`, from the nearest food if the former one is gone or walled off.
    void update(const World& world, Cell head);
    /// Lower is nearer. As the crow flies, and higher than any mapped cell, where the map does not reach yet.
    int remoteness(Cell cell) const;

private:
    void aim(const World& world, Cell head);
    /// Returns the number of cells looked at.
    int spreadFrom(Cell cell, const Terrain& terrain);

    std::optional<Cell> m_food;
    /// From 1 at the food; a slide across ice counts as one move.
    CellNotes<int> m_moves;
    std::deque<Cell> m_edge;
    /// Foods found to be walled off.
    CellNotes<bool> m_givenUp;
};

/// As the crow flies, among the cells that `isWanted` accepts.
template <typename Filter>
std::optional<Cell> nearestFood(const World& world, Cell from, Filter isWanted)
{
    std::optional<Cell> nearest;
    for (const Serving& serving : world.servings()) {
        if (serving.cell && (!nearest || crowDistance(from, *serving.cell) < crowDistance(from, *nearest)) &&
            isWanted(*serving.cell))
            nearest = serving.cell;
    }
    return nearest;
}

} // namespace recre::snake
