// Plays this build of the five-in-a-row engine against another. Budgets are in nodes, so a busy machine changes
// nothing. Usage: bench_engine_match OTHER_BENCH_ENGINE_MATCH FIRST_SEED OPENINGS NODES OTHER_NODES

#include "core/games/morpion/bot/engine/ThreatSearch.h"
#include "tests/bench/EngineGames.h"

#include <QCoreApplication>
#include <QProcess>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <sstream>

using namespace recre;
using namespace recre::morpion;
using namespace recre::morpion::engine;

namespace {

constexpr std::size_t drawnAfterStones = 110;
constexpr std::size_t tableBytes = std::size_t{2} << 20;

/// Reads the stones of a game on each line, and answers with a move and the processor time that it took.
void answerPositions(std::int64_t nodes)
{
    Engine engine(tableBytes);
    for (std::string line; std::getline(std::cin, line);) {
        Position position{trainingSize};
        std::istringstream stones(line);
        for (int stone = 0; stones >> stone; std::swap(position.own, position.other))
            position.own.push_back(cellOf(static_cast<Square>(stone)));
        const std::clock_t start = std::clock();
        // With a time, the engine keeps its table from one move to the next, as in a tournament.
        const Cell move = engine.bestMove(position, {.time = std::chrono::hours(1), .nodes = nodes}).value();
        std::cout << indexOf(squareOf(move)) << ' ' << std::clock() - start << std::endl;
    }
}

class Contender {
public:
    Contender(const QString& program, const QString& nodes) { m_process.start(program, {"--answer", nodes}); }
    ~Contender()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

    Square moveAfter(const std::vector<Square>& stones)
    {
        for (const Square stone : stones)
            m_process.write(QByteArray::number(indexOf(stone)) + ' ');
        m_process.write("\n");
        while (!m_process.canReadLine()) {
            if (!m_process.waitForReadyRead(-1))
                qFatal("%s does not answer", qPrintable(m_process.program()));
        }
        const QByteArrayList answer = m_process.readLine().trimmed().split(' ');
        m_ticks += answer.value(1).toDouble();
        ++m_moves;
        return static_cast<Square>(answer.value(0).toInt());
    }

    double millisecondsPerMove() const { return 1000 * m_ticks / CLOCKS_PER_SEC / m_moves; }

private:
    QProcess m_process;
    double m_ticks = 0;
    int m_moves = 0;
};

/// The points of `first`, who owns the first stone: 1, a half or 0.
double playGame(std::vector<Square> stones, Contender& first, Contender& second)
{
    Board board({trainingSize});
    for (const Square stone : stones)
        board.play(stone);
    while (stones.size() < drawnAfterStones) {
        const bool firstMoves = board.toMove() == Side::Own;
        if (const std::optional<Score> outcome = plainOutcome(board, 0))
            return isWin(*outcome) == firstMoves ? 1 : 0;
        stones.push_back((firstMoves ? first : second).moveAfter(stones));
        board.play(stones.back());
    }
    return 0.5;
}

/// Each opening is played from both sides, and the pair counts as one sample.
void playMatch(Contender& own, Contender& other, int firstSeed, int openings)
{
    double sum = 0;
    double sumOfSquares = 0;
    for (int index = 0; index < openings; ++index) {
        Random random(firstSeed + index);
        const std::vector<Square> opening = randomOpening(random);
        const double asFirst = playGame(opening, own, other);
        const double share = (asFirst + 1 - playGame(opening, other, own)) / 2;
        sum += share;
        sumOfSquares += share * share;
    }
    const double mean = sum / openings;
    const double error = std::sqrt((sumOfSquares / openings - mean * mean) / openings);
    std::printf("%.1f%% +- %.1f over %d games; %.2f ms a move against %.2f ms\n", 100 * mean, 196 * error, 2 * openings,
                own.millisecondsPerMove(), other.millisecondsPerMove());
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    if (words.value(1) == "--answer") {
        answerPositions(words.value(2).toInt());
        return 0;
    }
    if (words.size() != 6 || words[3].toInt() < 1) {
        std::cerr << "usage: bench_engine_match OTHER_BENCH_ENGINE_MATCH FIRST_SEED OPENINGS NODES OTHER_NODES\n";
        return 2;
    }
    Contender own(QCoreApplication::applicationFilePath(), words[4]);
    Contender other(words[1], words[5]);
    playMatch(own, other, words[2].toInt(), words[3].toInt());
}
