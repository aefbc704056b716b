#include "core/games/morpion/bot/engine/Prospect.h"

#include "core/games/morpion/bot/engine/Weights.h"

#include <algorithm>
#include <functional>

namespace recre::morpion::engine {

namespace {

using Shapes = std::array<Shape, allAxes.size()>;

Threat threatOf(Shapes shapes)
{
    std::ranges::sort(shapes, std::greater());
    const Shape best = shapes[0];
    const Shape second = shapes[1];
    if (best == Shape::Five)
        return Threat::Five;
    if (best == Shape::OpenFour || second == Shape::Four)
        return Threat::OpenFour;
    if (best == Shape::Four && second >= Shape::OpenThree)
        return Threat::FourThree;
    if (best == Shape::Four)
        return second >= Shape::OpenTwo ? Threat::LinkedFour : Threat::Four;
    if (best >= Shape::OpenThree)
        return second >= Shape::OpenThree ? Threat::DoubleThree : Threat::OpenThree;
    return best >= Shape::OpenTwo ? Threat::Quiet : Threat::None;
}

std::int16_t valueOf(const Shapes& shapes, Weight ShapeWeights::*use)
{
    int hundredths = 0;
    int synergy = 0;
    for (const Shape shape : shapes) {
        const Weight weight = weights[static_cast<std::size_t>(shape)].*use;
        hundredths += 10 * weight.alone + synergy * weight.synergy;
        synergy += weight.synergy;
    }
    return static_cast<std::int16_t>((hundredths + (hundredths < 0 ? -50 : 50)) / 100);
}

} // namespace

const ProspectTable& ProspectTable::instance()
{
    static const ProspectTable table;
    return table;
}

ProspectTable::ProspectTable() : m_prospects(Crossing::codeCount)
{
    for (int combination = 0; combination < shapeCount * shapeCount * shapeCount * shapeCount; ++combination) {
        Shapes shapes{};
        Crossing crossing;
        for (int digits = combination; const Axis axis : allAxes) {
            const auto shape = static_cast<Shape>(digits % shapeCount);
            shapes[static_cast<std::size_t>(axis)] = shape;
            crossing = crossing.with(axis, shape);
            digits /= shapeCount;
        }
        m_prospects[crossing.code()] = {.toMove = valueOf(shapes, &ShapeWeights::toMove),
                                        .waiting = valueOf(shapes, &ShapeWeights::waiting),
                                        .attack = valueOf(shapes, &ShapeWeights::attack),
                                        .defence = valueOf(shapes, &ShapeWeights::defence),
                                        .threat = threatOf(shapes)};
    }
}

} // namespace recre::morpion::engine
