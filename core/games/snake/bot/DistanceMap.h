#pragma once

#include "core/games/snake/World.h"
#include "core/games/snake/bot/CellNotes.h"

namespace recre::snake {

/// Guides FoodSeeker to a food that is too far for one search. Distances spread outwards from that food, a little at
/// each step, so that even the largest maze never delays a frame. Snake bodies are ignored.
class DistanceMap {
public:
    /// Extends the map towards `head`. Restarts from the nearest food if the previous one is gone or walled off.
    void update(const World& world, Cell head);
    /// The distance from `cell` to the food. Where the map does not reach yet, manhattanDistance() plus an offset that
    /// exceeds any mapped distance.
    int remoteness(Cell cell) const;

private:
    void aim(const World& world, Cell head);
    /// Returns the number of cells looked at.
    int spreadFrom(Cell cell, const Terrain& terrain);

    std::optional<Cell> m_food;
    /// The moves from each cell to the food, counting from 1 at the food. A slide across ice is one move.
    CellNotes<int> m_moves;
    std::deque<Cell> m_edge;
    /// Foods found to be walled off.
    CellNotes<bool> m_givenUp;
};

/// The food nearest to `from`, ignoring obstacles, among the cells that `isWanted` accepts.
template <typename Filter>
std::optional<Cell> nearestFood(const World& world, Cell from, Filter isWanted)
{
    std::optional<Cell> nearest;
    for (const PlacedFood& serving : world.placedFood()) {
        if (serving.cell && (!nearest || manhattanDistance(from, *serving.cell) < manhattanDistance(from, *nearest)) &&
            isWanted(*serving.cell))
            nearest = serving.cell;
    }
    return nearest;
}

} // namespace recre::snake
