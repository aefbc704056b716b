#pragma once

#include "core/games/morpion/bot/engine/Shape.h"

namespace recre::morpion::engine {

/// The shapes at a square along its four axes.
class Crossing {
public:
    static constexpr int codeCount = 1 << 16;

    friend bool operator==(Crossing, Crossing) = default;

    int code() const { return m_code; }
    Shape operator[](Axis axis) const { return static_cast<Shape>((m_code >> shiftOf(axis)) & shapeMask); }
    Crossing with(Axis axis, Shape shape) const
    {
        Crossing changed;
        changed.m_code = static_cast<std::uint16_t>((m_code & ~(shapeMask << shiftOf(axis))) | static_cast<int>(shape)
                                                                                                   << shiftOf(axis));
        return changed;
    }

private:
    static constexpr int shapeMask = 0xF;

    static int shiftOf(Axis axis) { return 4 * static_cast<int>(axis); }

    std::uint16_t m_code = 0;
};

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

/// What a free square offers to one side.
struct Prospect {
    std::int16_t toMove = 0;  ///< Its share of the estimate when that side is to move,
    std::int16_t waiting = 0; ///< and when it is not.
    std::int16_t attack = 0;  ///< How urgent it is for that side to play there,
    std::int16_t defence = 0; ///< and for the other to get there first.
    Threat threat = Threat::None;
};

class ProspectTable {
public:
    /// Computed at its first use.
    static const ProspectTable& instance();

    const Prospect& operator[](Crossing crossing) const { return m_prospects[crossing.code()]; }

private:
    ProspectTable();

    std::vector<Prospect> m_prospects;
};

} // namespace recre::morpion::engine
