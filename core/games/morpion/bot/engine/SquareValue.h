#pragma once

#include "core/games/morpion/bot/engine/Features.h"

namespace recre::morpion::engine {

/// The index of a combination of four shapes, packed with the threat that they make. By default, all four are dead.
class Pattern {
public:
    Pattern() = default;
    Pattern(std::size_t index, Threat threat)
        : m_bits(static_cast<std::uint16_t>(index << 4 | static_cast<int>(threat)))
    {
    }

    int index() const { return m_bits >> 4; }
    Threat threat() const { return static_cast<Threat>(m_bits & 0xF); }

private:
    std::uint16_t m_bits = 0;
};

template <typename T>
using PerRole = EnumArray<Role, T, bothRoles.size()>;

/// The sums in the hidden layer of the estimate.
using Neurons = std::array<std::int16_t, neuronCount>;

/// What a pattern adds to the neurons, in each role of its side.
struct alignas(64) NeuronInputs {
    PerRole<Neurons> neurons;
};

/// What a pattern adds to the rank of a move to its square, in each role of its side.
using RankBonus = EnumArray<Danger, PerRole<std::int16_t>, dangerCount>;

/// Lookup tables from a free square's shapes to their value for one side. Used by Board.
class SquareValueTable {
public:
    /// The shared table, computed on first use.
    static const SquareValueTable& instance();

    Pattern patternOf(Crossing crossing, Side side) const { return m_patterns[crossing.code(side)]; }
    const NeuronInputs& worth(Pattern pattern) const { return m_worths[pattern.index()]; }
    const RankBonus& urgency(Pattern pattern) const { return m_urgencies[pattern.index()]; }

private:
    /// The number of combinations of four shapes.
    static constexpr int patternCount = shapeCount * (shapeCount + 1) * (shapeCount + 2) * (shapeCount + 3) / 24;

    SquareValueTable();

    std::array<Pattern, Crossing::codeCount> m_patterns;
    std::array<NeuronInputs, patternCount> m_worths;
    std::array<RankBonus, patternCount> m_urgencies;
};

inline void add(Neurons& sums, const Neurons& terms)
{
    for (int neuron = 0; neuron < neuronCount; ++neuron)
        sums[neuron] = static_cast<std::int16_t>(sums[neuron] + terms[neuron]);
}

} // namespace recre::morpion::engine
