#include "core/games/morpion/bot/engine/Shape.h"

namespace recre::morpion::engine {

namespace {

/// The shape from which one more stone gives these shapes, counted over the free squares.
Shape shapeBefore(const EnumArray<Shape, int, shapeCount>& ways)
{
    using enum Shape;
    if (ways[Five] > 0)
        return ways[Five] > 1 ? OpenFour : Four;
    if (ways[OpenFour] > 0)
        return ways[OpenFour] > 1 ? WideThree : OpenThree;
    if (ways[Four] > 0)
        return Three;
    if (const int threes = ways[OpenThree] + ways[WideThree]; threes > 0)
        return threes > 2 ? WideTwo : OpenTwo;
    if (ways[Three] > 0)
        return Two;
    if (ways[OpenTwo] + ways[WideTwo] > 0)
        return OpenOne;
    return ways[Two] > 0 ? One : Dead;
}

/// The squares that a side can use in one direction: a bit each, nearest lowest, set for a stone; then a last 1.
using Arm = unsigned;

constexpr Arm armCount = 2 << margin;

using ShapesByArms = std::array<std::array<Shape, armCount>, armCount>;

Arm armOf(Line neighbours, int reach, Side side, bool nearestIsLowest)
{
    Arm stones = 0;
    int length = 0;
    for (; length < reach; ++length) {
        const Line content = neighbours >> (2 * (nearestIsLowest ? length : reach - 1 - length));
        if ((content & stoneBits(opponent(side))) != 0)
            break;
        if ((content & stoneBits(side)) != 0)
            stones |= 1U << length;
    }
    return stones | 1U << length;
}

Shape classify(Arm before, Arm after, bool exactlyFive, const ShapesByArms& fuller)
{
    const auto adjoining = [](Arm arm) { return std::countr_one(arm - std::bit_floor(arm)); };
    const int run = adjoining(before) + 1 + adjoining(after);
    if (run >= 5)
        return run == 5 || !exactlyFive ? Shape::Five : Shape::Dead;

    EnumArray<Shape, int, shapeCount> ways;
    for (Arm stone = 1; stone < std::bit_floor(before); stone *= 2) {
        if ((before & stone) == 0)
            ++ways[fuller[before | stone][after]];
    }
    for (Arm stone = 1; stone < std::bit_floor(after); stone *= 2) {
        if ((after & stone) == 0)
            ++ways[fuller[before][after | stone]];
    }
    return shapeBefore(ways);
}

} // namespace

const ShapeTable& ShapeTable::forRule(bool exactlyFive)
{
    if (exactlyFive) {
        static const ShapeTable exact(true);
        return exact;
    }
    static const ShapeTable freeStyle(false);
    return freeStyle;
}

ShapeTable::ShapeTable(bool exactlyFive)
    : m_reach(exactlyFive ? 5 : 4), m_before((Line{1} << 2 * m_reach) - 1), m_after(m_before << 2 * m_reach)
{
    // Downwards, because a shape is defined by those with one more stone.
    ShapesByArms shapes{};
    for (Arm before = armCount - 1; before > 0; --before) {
        for (Arm after = armCount - 1; after > 0; --after)
            shapes[before][after] = classify(before, after, exactlyFive, shapes);
    }

    std::vector<std::pair<Arm, Arm>> armsBefore;
    for (Line before = 0; before <= m_before; ++before)
        armsBefore.emplace_back(armOf(before, m_reach, Side::Own, false), armOf(before, m_reach, Side::Other, false));
    m_axisShapes.reserve(armsBefore.size() * armsBefore.size());
    for (Line after = 0; after <= m_before; ++after) {
        const Arm ownAfter = armOf(after, m_reach, Side::Own, true);
        const Arm otherAfter = armOf(after, m_reach, Side::Other, true);
        for (const auto& [own, other] : armsBefore)
            m_axisShapes.push_back(Crossing::axisShapesOf(shapes[own][ownAfter], shapes[other][otherAfter]));
    }
}

} // namespace recre::morpion::engine
