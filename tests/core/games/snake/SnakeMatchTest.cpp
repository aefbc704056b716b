#include "core/games/snake/Model.h"
#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/snake/TurnQueue.h"
#include "core/play/TickDriver.h"
#include "tests/core/games/snake/Lettering.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

#include <QSignalSpy>

using namespace recre;
using namespace recre::snake;
using namespace std::chrono_literals;

namespace {

World matchOn(const QStringList& rows, bool gentle = false)
{
    return World(lettered(rows), Random(1), gentle);
}

bool areAlike(const Snake& one, const Snake& other)
{
    return one.body == other.body && one.score == other.score && one.crash == other.crash &&
           one.stalled == other.stalled &&
           std::ranges::equal(one.traces, other.traces, {}, &Trace::buried, &Trace::buried);
}

std::vector<std::optional<Cell>> foodOf(const World& world)
{
    std::vector<std::optional<Cell>> cells;
    for (const PlacedFood& serving : world.placedFood())
        cells.push_back(serving.cell);
    return cells;
}

/// The snake that starts on top runs into the edge first.
Options unevenDuel()
{
    return {.level = lettered({"...ab", ".....", "AB...", "....*"}), .rounds = 2};
}

} // namespace

class SnakeMatchTest : public QObject {
    Q_OBJECT

private slots:
    void headsThatMeetBothCrash()
    {
        for (const QString row : {"ab*BA", "abBA."}) {
            World world = matchOn({row, "....*"});
            steer(world, ".");
            QVERIFY(world.isOver());
            QVERIFY(!world.winner());
            for (const Snake& snake : world.snakes()) {
                QCOMPARE(snake.crash, Obstacle::OtherSnake);
                QCOMPARE(snake.score, 0);
            }
        }
    }

    void oneOfTwoGentleSnakesGetsTheCellThatBothWant()
    {
        World world = matchOn({"ab*BA", "....."}, true);
        steer(world, ".");
        QCOMPARE(world.snakes()[0].score + world.snakes()[1].score, 1);
        QVERIFY(world.snakes()[0].stalled != world.snakes()[1].stalled);
    }

    void gentleMatchesBetweenComputersEnd()
    {
        for (const int id : {2, 6, 115}) {
            const Options options{.level = findShippedLevel(id)->level, .gentle = true, .rounds = 2};
            for (const BotLevel level : {BotLevel::Easy, BotLevel::Normal}) {
                Model model(game(), game().setupFor(options, {SeatType{}, SeatType{}}));
                while (model.cursor() < 20000 && model.play(model.botMove(level))) {
                }
                QVERIFY(model.isOver());
            }
        }
    }

    void aRivalsTailCountsWhicheverSeatItHas()
    {
        World first = matchOn({"abAB.", "....*"});
        steer(first, ".");
        QCOMPARE(first.winner(), 1);
        World second = matchOn({"ABab.", "....*"});
        steer(second, ".");
        QCOMPARE(second.winner(), 0);
    }

    void reachingTheGoalTogetherIsADraw()
    {
        Level level = lettered({"a*.", "A*."});
        level.goal = 1;
        World world(level, Random(1));
        steer(world, ".");
        QVERIFY(world.isOver());
        QVERIFY(!world.winner());
    }

    void aCrashedSnakeStaysInTheWay()
    {
        Level level = lettered({"...ab", "AB...", ".....", "....*"});
        level.snakes.push_back({{{0, 2}}});
        World world(level, Random(1));
        steer(world, "..");
        QVERIFY(world.snakes()[0].crash);
        QVERIFY(!world.isOver());
        steer(world, ".", "U");
        QCOMPARE(world.snakes()[1].crash, Obstacle::OtherSnake);
        QCOMPARE(world.winner(), 2);
    }

    void swappingTheSeatsChangesNothing()
    {
        Random random(1);
        for (int round = 0; round < 4000; ++round) {
            Level level =
                lettered(round % 4 < 2 ? QStringList{"abc+.", ".....", "ABC+."} : QStringList{"abc.", "CBA*"});
            const bool gentle = round % 2 == 0;
            level.wrap = random.chance(50);
            World world(level, Random(round), gentle);
            std::ranges::reverse(level.snakes);
            World swapped(level, Random(round), gentle);
            // New food may fall on different cells in the two worlds: they can be compared until it is eaten.
            for (int step = 0; step < 20; ++step) {
                const bool hadSameFood = foodOf(world) == foodOf(swapped);
                const auto turn = [&] { return step == 0 ? std::nullopt : std::optional(random.pick(allDirections)); };
                const Turns turns{turn(), turn()};
                const std::array reports{world.step(turns), swapped.step({turns[1], turns[0]})};
                const auto ate = [](const StepReport& report) { return report.seats[0].ate || report.seats[1].ate; };
                if (!hadSameFood && std::ranges::any_of(reports, ate))
                    break;
                QVERIFY(areAlike(world.snakes()[0], swapped.snakes()[1]));
                QVERIFY(areAlike(world.snakes()[1], swapped.snakes()[0]));
            }
        }
    }

    void theSeatsTakeEachStartInTurnUntilOneHasWonEnough()
    {
        std::array<int, 2> matchesWon{};
        for (int seed = 0; seed < 200; ++seed) {
            Match match(unevenDuel(), 2, Random(seed));
            while (!match.isOver())
                match.step({});
            QCOMPARE(match.round(), 3);
            QCOMPARE(match.roundsWon()[match.winner().value()], 2);
            ++matchesWon[*match.winner()];
        }
        QVERIFY(std::ranges::min(matchesWon) > 80);
    }

    void aLevelWithoutRoomForTheSeatsIsRefused()
    {
        VERIFY_REFUSED(Match({lettered({"ab", "#*"})}, 4, Random(1)), "");
        VERIFY_REFUSED(Match({lettered({"ab", "BA"})}, 2, Random(1)), "case libre");
    }

    void aRoundStartsAfterACountdown()
    {
        Model model(game(), game().setupFor(unevenDuel(), {SeatType{}, SeatType{}}));
        const QSignalSpy rounds(&model, &Model::roundStarted);
        TickDriver driver(model);
        driver.proceed();
        for (const int round : {1, 2, 3}) {
            QCOMPARE(driver.state(), TickDriver::State::Countdown);
            QCOMPARE(model.match().round(), round);
            driver.advance(TickDriver::countdownFrom * TickDriver::countdownStep);
            QCOMPARE(model.world().steps(), 0);
            while (driver.state() == TickDriver::State::Running)
                driver.advance(16ms);
        }
        QCOMPARE(driver.state(), TickDriver::State::Over);
        QCOMPARE(rounds.size(), 2);
    }

    void aloneTheSnakeWaitsForAKeyWhichActsAtOnce()
    {
        Model model(game(), game().setupFor({lettered({"ab#~", "...*"})}, {SeatType{}}));
        TickDriver driver(model);
        TurnQueue queue;
        driver.setControls([&](int) { return toInput(queue.take()); });
        driver.advance(10s);
        QCOMPARE(model.rows(), (QStringList{"o@#~", "...*"}));
        queue.request(Direction::Down, model.world(), 0);
        driver.proceed();
        driver.advance(1ms);
        QCOMPARE(model.rows(), (QStringList{".o#~", ".@.*"}));
    }

    void starsAreMeasuredAgainstThePar()
    {
        Level level = lettered({"a.....*", "......."});
        level.goal = 1;
        for (const auto& [par, stars] : {std::pair{6, 3}, {5, 2}, {4, 2}, {3, 1}}) {
            level.par = par;
            Model model(game(), game().setupFor({level}, {SeatType{}}));
            while (model.play({})) {
            }
            QCOMPARE(model.performance(0), (Performance{Outcome::Won, 6, stars}));
        }
    }

    void anEndlessLevelIsRankedByItsScore()
    {
        Model model(game(), game().setupFor({lettered({"a$", ".."})}, {SeatType{}}));
        while (model.play({})) {
        }
        QCOMPARE(model.performance(0), (Performance{.outcome = Outcome::Lost, .score = 3}));
        QCOMPARE(game().variant(model.setup()).ranking, Ranking::HighestWins);
    }

    void aPersonalLevelKeepsItsRecordsWhenRenamedOnly()
    {
        Options options{lettered({"ab.", "..*"})};
        const QString key = SnakeGame::levelKey(options);
        options.level.name = "Autre nom";
        QCOMPARE(SnakeGame::levelKey(options), key);
        options.level.delay = 100;
        QVERIFY(SnakeGame::levelKey(options) != key);
    }

    void aPersonalLevelsKeyIsPinnedWhateverTheOrderOfItsCells()
    {
        Options options{lettered({"ab.%#~", "*.*%#~"})};
        QCOMPARE(SnakeGame::levelKey(options), "own-06a898fc16d7054b");
        std::ranges::reverse(options.level.walls);
        std::ranges::reverse(options.level.ice);
        std::ranges::reverse(options.level.food);
        std::swap(options.level.portals[0].first, options.level.portals[0].second);
        QCOMPARE(SnakeGame::levelKey(options), "own-06a898fc16d7054b");
    }

    void aMatchThatNobodyCanWinIsDrawn()
    {
        Match match({lettered({"ab.BA", "#####", "....."})}, 2, Random(1));
        for (int step = 0; step < 100 && !match.isOver(); ++step)
            match.step({});
        QVERIFY(match.isOver());
        QVERIFY(!match.winner());
        QCOMPARE(match.round(), Match::maxDraws);
    }
};

RECRE_TEST(SnakeMatchTest)
#include "SnakeMatchTest.moc"
