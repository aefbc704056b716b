#pragma once

#include "core/games/morpion/bot/engine/Square.h"

namespace recre::morpion::engine {

/// What a new stone would make along one axis. A four has one way to become five, and an open four has several.
/// Each lesser shape is one stone short of the next of its kind; a wide one can grow in more ways.
enum class Shape : std::uint8_t {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five
};

inline constexpr int shapeCount = static_cast<int>(Shape::Five) + 1;

/// A whole row, column or diagonal, with two bits a square: one for each side, and both for a wall.
using Line = std::uint64_t;

inline constexpr Line wallBits = 0b11;

constexpr Line stoneBits(Side side)
{
    return side == Side::Own ? 0b01 : 0b10;
}

/// Gives the shapes at a free square from its five neighbours each way.
class ShapeTable {
public:
    /// Computed at its first use.
    static const ShapeTable& forRule(bool exactlyFive);

    /// How far a stone changes the shapes: one square more when an overline has to be seen.
    int reach() const { return m_exactlyFive ? 5 : 4; }

    PerSide<Shape> at(Line line, int place) const
    {
        const PerSide<Arm>& before = m_armsBefore[(line >> (2 * (place - margin))) % neighbourhoods];
        const PerSide<Arm>& after = m_armsAfter[(line >> (2 * (place + 1))) % neighbourhoods];
        PerSide<Shape> shapes;
        for (const Side side : bothSides)
            shapes[side] = m_shapes[before[side]][after[side]];
        return shapes;
    }

private:
    /// The squares that a side can use in one direction: a bit each, nearest lowest, set for a stone; then a last 1.
    using Arm = std::uint8_t;

    static constexpr int armCount = 2 << margin;
    static constexpr unsigned neighbourhoods = 1U << (2 * margin);

    explicit ShapeTable(bool exactlyFive);
    Arm armOf(Line neighbours, Side side, bool nearestIsLowest) const;
    Shape classify(Arm before, Arm after) const;

    bool m_exactlyFive;
    std::array<PerSide<Arm>, neighbourhoods> m_armsBefore{};
    std::array<PerSide<Arm>, neighbourhoods> m_armsAfter{};
    std::array<std::array<Shape, armCount>, armCount> m_shapes{};
};

} // namespace recre::morpion::engine
