#include "core/games/morpion/bot/engine/SquareValue.h"

#include "core/games/morpion/bot/engine/Weights.h"

#include <algorithm>
#include <functional>

namespace recre::morpion::engine {

namespace {

Threat threatOf(const Shapes& shapes)
{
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

NeuronInputs worthOf(const Shapes& shapes)
{
    NeuronInputs worth;
    for (const Role role : bothRoles) {
        for (const int pair : pairsOf(shapes)) {
            if (pair >= firstEstimatedPair)
                add(worth.neurons[role], inputWeights[pairInput(role, pair)]);
        }
    }
    return worth;
}

RankBonus urgencyOf(const Shapes& shapes)
{
    RankBonus urgency;
    for (int danger = 0; danger < dangerCount; ++danger) {
        for (const Role role : bothRoles) {
            int sum = 0;
            for (const int pair : pairsOf(shapes))
                sum += rankWeights[danger][pairInput(role, pair)];
            urgency[static_cast<Danger>(danger)][role] = static_cast<std::int16_t>(sum);
        }
    }
    return urgency;
}

} // namespace

const SquareValueTable& SquareValueTable::instance()
{
    static const SquareValueTable table;
    return table;
}

SquareValueTable::SquareValueTable()
{
    std::size_t index = 0;
    for (int code = 0; code < Crossing::codeCount; ++code) {
        const auto digit = [](int number, int place) { return static_cast<Shape>(number >> 4 * place & 0xF); };
        Shapes shapes{digit(code, 0), digit(code, 1), digit(code, 2), digit(code, 3)};
        if (shapes.front() > Shape::Five || !std::ranges::is_sorted(shapes, std::greater()))
            continue;
        m_worths[index] = worthOf(shapes);
        m_urgencies[index] = urgencyOf(shapes);
        const Pattern pattern(index++, threatOf(shapes));
        do {
            int permuted = 0;
            for (const Shape shape : shapes)
                permuted = permuted << 4 | static_cast<int>(shape);
            m_patterns[permuted] = pattern;
        } while (std::ranges::prev_permutation(shapes).found);
    }
}

} // namespace recre::morpion::engine
