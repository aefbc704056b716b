#pragma once

#include "core/games/morpion/bot/engine/SquareValue.h"

#include <cstring>

namespace recre::morpion::engine {

/// How many squares offer a side each threat, from the open three up. The counts are packed in one word, so that a move
/// can update them in a register.
class ThreatTally {
public:
    int count(Threat threat) const { return static_cast<int>(m_counts >> shiftOf(threat) & ((1U << countBits) - 1)); }
    bool hasAtLeast(Threat threat) const { return m_counts >> shiftOf(threat) != 0; }
    void replace(Threat before, Threat after) { m_counts += unitOf(after) - unitOf(before); }

private:
    static constexpr int countBits = 9;

    static constexpr int shiftOf(Threat threat)
    {
        return countBits * (static_cast<int>(threat) - static_cast<int>(Threat::OpenThree));
    }
    static std::uint64_t unitOf(Threat threat)
    {
        static constexpr auto units = [] {
            std::array<std::uint64_t, threatCount> table{};
            for (int counted = static_cast<int>(Threat::OpenThree); counted < threatCount; ++counted)
                table[counted] = std::uint64_t{1} << shiftOf(static_cast<Threat>(counted));
            return table;
        }();
        return units[static_cast<std::size_t>(threat)];
    }

    std::uint64_t m_counts = 0;
};

/// The squares of one threat. They are few, and looking for them costs less than keeping a list up to date.
class ThreatSquares {
public:
    ThreatSquares(const PerSquare<Threat>& threats, Threat threat, int size)
        : m_threats(threats.data()), m_threat(threat), m_size(size)
    {
    }

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    /// The first square. The set must not be empty.
    Square first() const { return after(Square::None); }

    template <typename Visitor>
    void forEach(Visitor visit) const
    {
        Square square = Square::None;
        for (int left = m_size; left > 0; --left) {
            square = after(square);
            visit(square);
        }
    }

private:
    Square after(Square square) const
    {
        const int start = indexOf(square) + 1;
        const void* found = std::memchr(m_threats + start, static_cast<int>(m_threat), squareCount - start);
        return static_cast<Square>(static_cast<const Threat*>(found) - m_threats);
    }

    const Threat* m_threats;
    Threat m_threat;
    int m_size;
};

} // namespace recre::morpion::engine
