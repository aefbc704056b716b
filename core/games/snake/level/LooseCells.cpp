#include "core/games/snake/level/LooseCells.h"

#include "core/games/snake/level/Level.h"

#include <QCoreApplication>

namespace recre::snake {

std::optional<Cell> cellIn(LooseValue value)
{
    const auto pair = value.pair();
    const auto x = pair ? pair->first.wholeNumber() : std::nullopt;
    const auto y = pair ? pair->second.wholeNumber() : std::nullopt;
    return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
}

bool isBlank(LooseValue value)
{
    if (value.isText())
        return value.text().trimmed().isEmpty();
    return value.isNull() || ((value.isList() || value.isObject()) && !value.first());
}

std::vector<Cell> withoutRepeats(std::vector<Cell> cells)
{
    Grid<bool> seen({Level::maxSide, Level::maxSide});
    std::erase_if(cells, [&seen](Cell cell) {
        if (!seen.contains(cell))
            return false;
        const bool isRepeat = seen[cell];
        seen[cell] = true;
        return isRepeat;
    });
    return cells;
}

std::vector<Cell> cellsIn(LooseValue list, const QString& key)
{
    std::vector<Cell> cells;
    const auto add = [&](LooseValue item) {
        if (const auto cell = cellIn(item)) {
            cells.push_back(*cell);
        } else if (!item.isList() || item.first()) {
            item.refuse(QCoreApplication::translate(
                            "LooseCells", "dans « %1 », une case doit être deux nombres entiers, [x, y], et non « %2 »")
                            .arg(key, item.excerpt()));
        }
    };
    if (isBlank(list))
        return cells;
    if (list.isList() && !list.first()->number())
        list.forEachItem(add);
    else
        add(list);
    return cells;
}

} // namespace recre::snake
