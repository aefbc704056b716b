#pragma once

#include "core/play/Grid.h"

namespace recre::snake {

/// A scratch value for each cell, used by the bots' searches. Clearing takes constant time, and only the rows written
/// to use memory, so a small search stays cheap on a huge board.
template <typename Note>
class CellNotes {
public:
    void clear() { ++m_generation; }

    /// The note at `cell`, or a default one if none was written.
    Note operator[](Cell cell) const
    {
        if (cell.y >= std::ssize(m_rows) || cell.x >= std::ssize(m_rows[cell.y]))
            return {};
        const Entry& entry = m_rows[cell.y][cell.x];
        return entry.generation == m_generation ? entry.note : Note{};
    }

    /// The note at `cell`, for writing. The reference is valid until the next edit().
    Note& edit(Cell cell)
    {
        if (cell.y >= std::ssize(m_rows))
            m_rows.resize(cell.y + 1);
        std::vector<Entry>& row = m_rows[cell.y];
        if (cell.x >= std::ssize(row))
            row.resize(cell.x + 1);
        Entry& entry = row[cell.x];
        if (entry.generation != m_generation)
            entry = {m_generation, {}};
        return entry.note;
    }

private:
    struct Entry {
        std::uint32_t generation = 0;
        Note note{};
    };

    std::vector<std::vector<Entry>> m_rows;
    std::uint32_t m_generation = 1;
};

} // namespace recre::snake
