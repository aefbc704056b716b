#pragma once

#include "core/games/snake/level/LooseValue.h"
#include "core/play/Grid.h"

namespace recre::snake {

/// Null, "", {} or [].
bool isBlank(LooseValue value);

/// Empty unless the value is two whole numbers.
std::optional<Cell> cellIn(LooseValue value);
/// A list of cells, one flat cell, or nothing. Anything else is a UserError that names `key`.
std::vector<Cell> cellsIn(LooseValue list, const QString& key);
/// Keeps the order. Cells that no grid holds are left alone.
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
