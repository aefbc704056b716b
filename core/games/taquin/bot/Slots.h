#pragma once

#include "core/play/Grid.h"

#include <bit>

namespace recre::taquin {

/// The solver lays every board in the bottom right corner of this square, so that one geometry serves them all.
inline constexpr GridSize slotGrid{4, 4};

/// A cell of slotGrid, numbered row by row. A tile is identified by the slot in which it must end.
using Slot = std::uint8_t;
/// One bit for each slot.
using SlotSet = std::uint16_t;

inline constexpr int bitsPerSlot = 4;
inline constexpr std::uint8_t slotCount = slotGrid.area();
inline constexpr Slot gapHome = slotCount - 1;

constexpr Cell marginOf(GridSize size)
{
    return {slotGrid.width - size.width, slotGrid.height - size.height};
}

constexpr Slot slotOf(Cell cell, GridSize size)
{
    return static_cast<Slot>(slotGrid.indexOf(cell + marginOf(size)));
}

constexpr Cell cellOf(Slot slot, GridSize size)
{
    return slotGrid.cellAt(slot) - marginOf(size);
}

/// `slot` reflected across the diagonal on which the gap ends.
constexpr Slot mirrored(Slot slot)
{
    return static_cast<Slot>(slot % slotGrid.width * slotGrid.width + slot / slotGrid.width);
}

constexpr SlotSet only(Slot slot)
{
    return static_cast<SlotSet>(1U << slot);
}

/// The slots that touch a slot of `set` by a side.
constexpr SlotSet beside(SlotSet set)
{
    constexpr SlotSet leftColumn = 0x1111;
    constexpr SlotSet rightColumn = 0x8888;
    return static_cast<SlotSet>((set & ~leftColumn) >> 1 | (set & ~rightColumn) << 1 | set >> slotGrid.width |
                                set << slotGrid.width);
}

/// Removes the lowest slot of a set that is not empty, and returns it.
constexpr Slot takeFirst(SlotSet& set)
{
    const auto first = static_cast<Slot>(std::countr_zero(set));
    set &= set - 1;
    return first;
}

inline SlotSet frameOf(GridSize size)
{
    SlotSet frame = 0;
    for (const Cell cell : size.cells())
        frame |= only(slotOf(cell, size));
    return frame;
}

} // namespace recre::taquin
