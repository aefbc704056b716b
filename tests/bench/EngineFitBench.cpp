// Fits the weights of the five-in-a-row engine to the games that bench_engine_games recorded.
// Usage: bench_engine_fit < GAMES > core/games/morpion/bot/engine/Weights.h

#include "core/games/morpion/bot/engine/Moves.h"
#include "core/games/morpion/bot/engine/ThreatSearch.h"
#include "tests/bench/EngineGames.h"

#include <cmath>
#include <iostream>
#include <iterator>
#include <numeric>
#include <sstream>

using namespace recre;
using namespace recre::morpion;
using namespace recre::morpion::engine;

namespace {

using Numbers = std::vector<float>;

float logistic(float value)
{
    return 1 / (1 + std::exp(-value));
}

/// A calm position, and the chance of winning that the estimate should give it.
struct EstimateSample {
    /// The weights are a row of neurons for each input, then a row for the output.
    static constexpr int outputRow = estimateInputCount * neuronCount;

    std::array<float, estimateInputCount> inputs;
    float chance;

    /// Returns the squared error, and adds the slope of the cross-entropy to `slopes`.
    float learn(const Numbers& weights, Numbers& slopes) const
    {
        std::array<float, neuronCount> neurons{};
        for (int input = 0; input < estimateInputCount; ++input) {
            for (int neuron = 0; neuron < neuronCount; ++neuron)
                neurons[neuron] += inputs[input] * weights[input * neuronCount + neuron];
        }
        float sum = 0;
        for (int neuron = 0; neuron < neuronCount; ++neuron)
            sum += std::max(neurons[neuron], 0.F) * weights[outputRow + neuron];
        const float error = logistic(sum) - chance;
        std::array<float, neuronCount> blame{};
        for (int neuron = 0; neuron < neuronCount; ++neuron) {
            slopes[outputRow + neuron] += error * std::max(neurons[neuron], 0.F);
            blame[neuron] = neurons[neuron] > 0 ? error * weights[outputRow + neuron] : 0;
        }
        for (int input = 0; input < estimateInputCount; ++input) {
            for (int neuron = 0; neuron < neuronCount; ++neuron)
                slopes[input * neuronCount + neuron] += inputs[input] * blame[neuron];
        }
        return error * error;
    }
};

/// The inputs of each move of a position, the best move first.
struct RankSample {
    using Inputs = std::array<std::uint8_t, 14>;

    Danger danger;
    std::vector<Inputs> moves;

    /// Returns the cross-entropy, and adds its slope to `slopes`.
    float learn(const Numbers& weights, Numbers& slopes) const
    {
        const int row = static_cast<int>(danger) * rankInputCount;
        Numbers odds(moves.size());
        std::ranges::transform(moves, odds.begin(), [&](const Inputs& inputs) {
            float rank = 0;
            for (const int input : inputs)
                rank += weights[row + input];
            return std::exp(rank);
        });
        const float total = std::reduce(odds.begin(), odds.end());
        for (std::size_t move = 0; move < moves.size(); ++move) {
            const float error = odds[move] / total - (move == 0 ? 1.F : 0.F);
            for (const int input : moves[move])
                slopes[row + input] += error;
        }
        return std::log(total / odds.front());
    }
};

std::array<int, 6> pairsAt(const Board& board, Role role, Square square)
{
    Shapes shapes{};
    std::ranges::transform(allAxes, shapes.begin(),
                           [&](Axis axis) { return board.shape(board.sideIn(role), square, axis); });
    std::ranges::sort(shapes, std::greater());
    return pairsOf(shapes);
}

EstimateSample estimateSample(const Board& board, float chance)
{
    std::array<float, estimateInputCount> values{};
    values[constantInput] = 1;
    for (const Role role : bothRoles) {
        for (const Cell cell : board.size().cells()) {
            for (const int pair : pairsAt(board, role, squareOf(cell)))
                values[pairInput(role, pair)] += pair >= firstEstimatedPair ? 1 : 0;
        }
        for (std::size_t flag = 0; flag < flaggedThreats.size(); ++flag)
            values[flagInput(role, flag)] = board.has(board.sideIn(role), flaggedThreats[flag]) ? 1 : 0;
    }
    return {values, chance};
}

RankSample::Inputs rankInputs(const Board& board, Square move)
{
    RankSample::Inputs inputs{};
    std::size_t count = 0;
    for (const Role role : bothRoles) {
        for (const int pair : pairsAt(board, role, move))
            inputs[count++] = static_cast<std::uint8_t>(pairInput(role, pair));
        const int nearness = nearnessOf(move, board.lastMove(board.sideIn(role)));
        inputs[count++] = static_cast<std::uint8_t>(nearnessInput(role, nearness));
    }
    return inputs;
}

/// The chance of the side to move at each turn: its own search's opinion, corrected by what followed best play.
Numbers chancesIn(const std::vector<Turn>& game)
{
    constexpr float hindsight = 0.7F;
    Numbers chances(game.size());
    for (std::size_t index = game.size(); index-- > 0;) {
        const Turn& turn = game[index];
        chances[index] = logistic(static_cast<float>(turn.score) / scoreUnit);
        if (index + 1 < game.size() && turn.played == turn.best && std::abs(turn.score) <= maxEstimate)
            chances[index] = std::lerp(chances[index], 1 - chances[index + 1], hindsight);
    }
    return chances;
}

struct Samples {
    std::vector<EstimateSample> estimates;
    std::vector<RankSample> ranks;

    /// Takes only the positions in which the search would consult the weights.
    void addPosition(Board& board, const Turn& turn, float chance)
    {
        BudgetTracker meter({});
        if (board.has(board.sideIn(Role::Waiting), Threat::Five) || ThreatSearch(board, meter).findWin(0))
            return;
        if (board.danger() != Danger::OpenFour)
            estimates.push_back(estimateSample(board, chance));

        MoveList moves;
        listMoves(board, moves);
        const auto best = std::ranges::find(moves, turn.best, &RankedMove::square);
        if (best == moves.end() || isLoss(turn.score))
            return;
        std::iter_swap(moves.begin(), best);
        RankSample& sample = ranks.emplace_back(RankSample{board.danger()});
        sample.moves.reserve(moves.size());
        for (const RankedMove& move : moves)
            sample.moves.push_back(rankInputs(board, move.square));
    }

    void addGame(const std::vector<Turn>& game)
    {
        const Numbers chances = chancesIn(game);
        Board board({trainingSize});
        for (std::size_t index = 0; index < game.size(); board.play(game[index++].played)) {
            if (game[index].best != Square::None)
                addPosition(board, game[index], chances[index]);
        }
    }
};

/// Gradient descent by RMSProp, with a step that shrinks to nothing. The last samples are kept out, as a check.
template <typename Sample>
Numbers fitted(Numbers weights, std::vector<Sample>& samples, int epochs, float firstStep)
{
    constexpr std::size_t batch = 128;
    constexpr float decay = 0.03F;
    std::span training = std::span(samples).first(samples.size() - samples.size() / 20);
    Random random(1);
    Numbers slopes(weights.size());
    Numbers squares(weights.size(), 1);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        random.shuffle(training);
        const float step = firstStep * static_cast<float>(epochs - epoch) / static_cast<float>(epochs);
        for (std::size_t start = 0; start + batch <= training.size(); start += batch) {
            for (const Sample& sample : training.subspan(start, batch))
                sample.learn(weights, slopes);
            for (std::size_t index = 0; index < weights.size(); ++index) {
                const float slope = std::exchange(slopes[index], 0.F);
                squares[index] += (slope * slope + 1e-3F - squares[index]) / 200;
                weights[index] -= step * (slope / std::sqrt(squares[index]) + decay * weights[index]);
            }
        }
    }
    for (const std::span<Sample> part : {training, std::span(samples).subspan(training.size())}) {
        double loss = 0;
        for (const Sample& sample : part)
            loss += sample.learn(weights, slopes);
        std::cerr << "loss " << loss / static_cast<double>(part.size()) << " over " << part.size() << " positions\n";
    }
    return weights;
}

/// Raw counts are large and all positive, which kills neurons. So the fit sees them centred and scaled.
Numbers fittedNetwork(std::vector<EstimateSample>& samples)
{
    std::array<double, constantInput> means{};
    std::array<double, constantInput> scales{};
    for (const EstimateSample& sample : samples) {
        for (int input = 0; input < constantInput; ++input) {
            means[input] += sample.inputs[input] / static_cast<double>(samples.size());
            scales[input] += std::pow(sample.inputs[input], 2) / static_cast<double>(samples.size());
        }
    }
    for (int input = 0; input < constantInput; ++input)
        scales[input] = means[input] > 0 ? 1 / (2 + std::sqrt(scales[input] - means[input] * means[input])) : 0;
    for (EstimateSample& sample : samples) {
        for (int input = 0; input < constantInput; ++input)
            sample.inputs[input] = static_cast<float>((sample.inputs[input] - means[input]) * scales[input]);
    }

    Random random(1);
    Numbers weights(EstimateSample::outputRow + neuronCount);
    std::ranges::generate(weights, [&] { return static_cast<float>(random.between(-100, 100)) / 1000; });
    weights = fitted(weights, samples, 20, 0.006F);
    for (int index = 0; index < constantInput * neuronCount; ++index) {
        // Rounded first, so that the constant makes up for the error.
        weights[index] =
            static_cast<float>(std::round(weights[index] * scales[index / neuronCount] * inputUnit) / inputUnit);
        weights[constantInput * neuronCount + index % neuronCount] -=
            weights[index] * static_cast<float>(means[index / neuronCount]);
    }
    return weights;
}

std::string rowOf(std::span<const float> weights, float unit)
{
    std::string row;
    for (const float weight : weights)
        row += (row.empty() ? "{" : ", ") + std::to_string(std::lround(weight * unit));
    return row + "}";
}

/// Layout is left to clang-format.
void printWeights(std::span<const float> network, std::span<const float> ranks)
{
    std::cout
        << "// Written by bench_engine_fit: see docs/engine.md.\n\n#pragma once\n\n"
           "#include \"core/games/morpion/bot/engine/Features.h\"\n\nnamespace recre::morpion::engine {\n\n"
           "inline constexpr std::array<std::array<std::int16_t, neuronCount>, estimateInputCount> inputWeights{{\n";
    for (int input = 0; input < estimateInputCount; ++input) {
        std::cout << rowOf(network.subspan(input * neuronCount, neuronCount), inputUnit) << ",\n";
    }
    std::cout << "}};\n\ninline constexpr std::array<std::int16_t, neuronCount> outputWeights"
              << rowOf(network.last(neuronCount), scoreUnit) << ";\n\n"
              << "inline constexpr std::array<std::array<std::int16_t, rankInputCount>, dangerCount> rankWeights{{\n";
    for (int danger = 0; danger < dangerCount; ++danger)
        std::cout << rowOf(ranks.subspan(danger * rankInputCount, rankInputCount), rankUnit) << ",\n";
    std::cout << "}};\n\n} // namespace recre::morpion::engine\n";
}

} // namespace

int main()
{
    Samples samples;
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream turns(line);
        samples.addGame({std::istream_iterator<Turn>(turns), {}});
    }
    if (samples.ranks.empty()) {
        std::cerr << "usage: bench_engine_fit < GAMES > Weights.h\n";
        return 2;
    }
    const Numbers network = fittedNetwork(samples.estimates);
    const Numbers ranks = fitted(Numbers(dangerCount * rankInputCount), samples.ranks, 6, 0.01F);
    printWeights(network, ranks);
}
