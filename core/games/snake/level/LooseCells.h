#pragma once

#include "core/games/snake/level/LooseValue.h"
#include "core/play/Grid.h"

namespace recre::snake {

/// Whether `value` is null, "", {} or [].
bool isBlank(LooseValue value);

/// The cell that `value` holds. Empty unless it is two whole numbers.
std::optional<Cell> cellIn(LooseValue value);
/// Reads a list of cells, a single cell, or a blank. Anything else throws a UserError that names `key`.
std::vector<Cell> cellsIn(LooseValue list, const QString& key);
/// `cells` without duplicates, in the same order. Cells outside the largest grid are left alone.
std::vector<Cell> withoutRepeats(std::vector<Cell> cells);

/// Visits each item of a list of lists of cells, or the list itself when its outer brackets were forgotten.
template <typename Visit>
void forEachCellList(LooseValue list, Visit visit)
{
    if (list.first() && cellIn(*list.first()))
        visit(list);
    else
        list.forEachItem(visit);
}

} // namespace recre::snake
