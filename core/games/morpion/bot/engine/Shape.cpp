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

ShapeTable::ShapeTable(bool exactlyFive) : m_exactlyFive(exactlyFive)
{
    for (Line neighbours = 0; neighbours < neighbourhoods; ++neighbours) {
        for (const Side side : bothSides) {
            m_armsBefore[neighbours][side] = armOf(neighbours, side, false);
            m_armsAfter[neighbours][side] = armOf(neighbours, side, true);
        }
    }
    // Downwards, because a shape is defined by those with one more stone.
    for (Arm before = armCount - 1; before > 0; --before) {
        for (Arm after = armCount - 1; after > 0; --after)
            m_shapes[before][after] = classify(before, after);
    }
}

ShapeTable::Arm ShapeTable::armOf(Line neighbours, Side side, bool nearestIsLowest) const
{
    unsigned stones = 0;
    int length = 0;
    for (; length < reach(); ++length) {
        const Line content = neighbours >> (2 * (nearestIsLowest ? length : margin - 1 - length));
        if ((content & stoneBits(opponent(side))) != 0)
            break;
        if ((content & stoneBits(side)) != 0)
            stones |= 1U << length;
    }
    return static_cast<Arm>(stones | 1U << length);
}

Shape ShapeTable::classify(Arm before, Arm after) const
{
    const auto adjoining = [](Arm arm) { return std::countr_one(static_cast<Arm>(arm - std::bit_floor(arm))); };
    const int run = adjoining(before) + 1 + adjoining(after);
    if (run >= 5)
        return run == 5 || !m_exactlyFive ? Shape::Five : Shape::Dead;

    EnumArray<Shape, int, shapeCount> ways;
    for (unsigned stone = 1; stone < std::bit_floor(before); stone *= 2) {
        if ((before & stone) == 0)
            ++ways[m_shapes[before | stone][after]];
    }
    for (unsigned stone = 1; stone < std::bit_floor(after); stone *= 2) {
        if ((after & stone) == 0)
            ++ways[m_shapes[before][after | stone]];
    }
    return shapeBefore(ways);
}

} // namespace recre::morpion::engine
