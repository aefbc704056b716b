#pragma once

#include "core/games/morpion/bot/engine/Square.h"

#include <bit>
#include <vector>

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

/// What a new stone would threaten, all axes taken together.
enum class Threat : std::uint8_t {
    None,
    Quiet, ///< An open two or a closed three.
    OpenThree,
    DoubleThree,
    Four,
    LinkedFour, ///< A four, and a quiet shape from which another may follow.
    FourThree,
    OpenFour, ///< Or two fours, which are as hard to stop.
    Five,
};

inline constexpr int threatCount = static_cast<int>(Threat::Five) + 1;

/// A whole row, column or diagonal, with two bits a square: one for each side, and both for a wall.
using Line = std::uint64_t;

inline constexpr Line wallBits = 0b11;

constexpr Line stoneBits(Side side)
{
    return side == Side::Own ? 0b01 : 0b10;
}

/// The shapes of both sides along the four axes of a square, four bits each.
class Crossing {
public:
    static constexpr int codeCount = 1 << 16;

    /// Both sides' shapes along one axis.
    using AxisShapes = std::uint8_t;

    static constexpr AxisShapes axisShapesOf(Shape own, Shape other)
    {
        return static_cast<AxisShapes>(static_cast<int>(own) | static_cast<int>(other) << 4);
    }

    Shape shape(Side side, Axis axis) const { return static_cast<Shape>(bitsOf(side) >> shiftOf(axis) & 0xF); }
    /// One side's four shapes, in an order that does not matter.
    int code(Side side) const { return static_cast<std::uint16_t>(bitsOf(side) | bitsOf(side) >> 12); }
    void set(Axis axis, AxisShapes axisShapes)
    {
        m_bits = (m_bits & ~(0xFFU << shiftOf(axis))) | std::uint32_t{axisShapes} << shiftOf(axis);
    }

private:
    static int shiftOf(Axis axis) { return 8 * static_cast<int>(axis); }
    std::uint32_t bitsOf(Side side) const { return m_bits >> (4 * static_cast<int>(side)) & 0x0F0F0F0F; }

    std::uint32_t m_bits = 0;
};

/// Gives the shapes at a free square from its neighbours along a line.
class ShapeTable {
public:
    /// The shared table for a rule, computed on first use.
    static const ShapeTable& forRule(bool exactlyFive);

    /// How many squares away a stone changes the shapes: one more when six in a row has to be detected.
    int reach() const { return m_reach; }

    /// Both sides' shapes at a free square. `stretch` starts reach() squares before that square.
    Crossing::AxisShapes at(Line stretch) const
    {
        return m_axisShapes[(stretch & m_before) | (stretch >> 2 & m_after)];
    }

private:
    explicit ShapeTable(bool exactlyFive);

    int m_reach;
    Line m_before;
    Line m_after;
    std::vector<Crossing::AxisShapes> m_axisShapes;
};

} // namespace recre::morpion::engine
