#include "core/games/snake/bot/Bot.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::snake;

Q_DECLARE_METATYPE(BotLevel)

namespace {

/// # wall, ~ ice, O the ends of a portal, * apple, $ golden, - shrinking, % digging, @ an apple on ice.
/// A snake is a row of = behind its head, > or <.
Level draw(const QStringList& rows)
{
    Level level{.size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
    const auto at = [&](Cell cell) { return level.size.contains(cell) ? rows[cell.y][cell.x].toLatin1() : ' '; };
    const std::map<char, FoodKind> foods{{'*', FoodKind::Apple},
                                         {'@', FoodKind::Apple},
                                         {'$', FoodKind::Golden},
                                         {'-', FoodKind::Shrinking},
                                         {'%', FoodKind::Digging}};
    std::vector<Cell> portal;
    for (const Cell cell : level.size.cells()) {
        const char sign = at(cell);
        if (sign == '#')
            level.walls.push_back(cell);
        if (sign == '~' || sign == '@')
            level.ice.push_back(cell);
        if (sign == 'O')
            portal.push_back(cell);
        if (foods.contains(sign))
            level.food.push_back({cell, foods.at(sign)});
        if (sign == '>' || sign == '<') {
            Start start{{cell}, sign == '>' ? Direction::Right : Direction::Left};
            while (at(start.body.front() - offset(start.heading)) == '=')
                start.body.insert(start.body.begin(), start.body.front() - offset(start.heading));
            level.snakes.push_back(start);
        }
    }
    if (!portal.empty())
        level.portals.push_back({portal[0], portal[1]});
    return level;
}

Level openBoard(GridSize size)
{
    return {.size = size, .snakes = {{{{0, 0}}}}};
}

Level garden()
{
    return draw({"..........", //
                 ".==>......", //
                 "..##..##..", //
                 "..........", //
                 "....*.....", //
                 "..##..##..", //
                 "..........", //
                 ".........."});
}

/// A bot in each seat.
class Round {
public:
    Round(const Level& level, const std::vector<BotLevel>& seats, int seed = 1, bool gentle = false)
        : m_random(seed), m_world(level, m_random.fork(), gentle)
    {
        for (const BotLevel seat : seats)
            m_bots.emplace_back(seat, m_random.fork());
    }

    const World& world() const { return m_world; }
    const Snake& snake() const { return m_world.snakes().front(); }

    Round& play(int steps)
    {
        for (; steps > 0 && !m_world.isOver(); --steps) {
            Turns turns;
            for (int seat = 0; seat < std::ssize(m_bots); ++seat)
                turns[seat] = m_bots[seat].choose(m_world, seat);
            m_world.step(turns);
        }
        return *this;
    }

    Round& playUntilScore(int score, int steps)
    {
        for (; steps > 0 && snake().score < score; --steps)
            play(1);
        return *this;
    }

private:
    Random m_random;
    World m_world;
    std::vector<Bot> m_bots;
};

void addLevelsFrom(BotLevel lowest)
{
    QTest::addColumn<BotLevel>("bot");
    for (const BotLevel level : allBotLevels) {
        if (level >= lowest)
            QTest::newRow(qPrintable(playerId({level}))) << level;
    }
}

BotLevel below(BotLevel level)
{
    return static_cast<BotLevel>(static_cast<int>(level) - 1);
}

} // namespace

class SnakeBotTest : public QObject {
    Q_OBJECT

private slots:
    void sameSeedSamePlay_data() { addLevelsFrom(BotLevel::Easy); }
    void sameSeedSamePlay()
    {
        QFETCH(BotLevel, bot);
        const auto bodyAfter = [&](int seed) { return Round(garden(), {bot}, seed).play(100).snake().body; };
        QCOMPARE(bodyAfter(1), bodyAfter(1));
        QVERIFY(bodyAfter(1) != bodyAfter(2));
    }

    void outscoresTheLevelBelow_data() { addLevelsFrom(BotLevel::Normal); }
    void outscoresTheLevelBelow()
    {
        QFETCH(BotLevel, bot);
        const auto total = [](BotLevel level) {
            int score = 0;
            for (int seed = 0; seed < 20; ++seed) {
                Round round(garden(), {level}, seed);
                score += round.play(20'000).snake().score;
            }
            return score;
        };
        QVERIFY(total(bot) > total(below(bot)));
    }

    void beatsTheLevelBelow_data() { addLevelsFrom(BotLevel::Normal); }
    void beatsTheLevelBelow()
    {
        QFETCH(BotLevel, bot);
        Level arena = openBoard({12, 12});
        arena.snakes = {{{{1, 2}, {2, 2}}, Direction::Right}, {{{10, 9}, {9, 9}}, Direction::Left}};
        arena.food = {{{5, 6}}, {{6, 5}}};
        int lead = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const int seat = seed % 2;
            std::vector seats(2, below(bot));
            seats[seat] = bot;
            if (const auto winner = Round(arena, seats, seed).play(5000).world().winner())
                lead += winner == seat ? 1 : -1;
        }
        QVERIFY2(lead >= 6, qPrintable(QString::number(lead)));
    }

    void expertFillsOpenBoards()
    {
        for (const GridSize size : {GridSize{2, 6}, {4, 4}, {6, 5}, {7, 8}, {10, 10}}) {
            for (int seed = 0; seed < 3; ++seed) {
                Round round(openBoard(size), {BotLevel::Expert}, seed);
                QVERIFY(round.play(size.area() * size.area()).world().isFull());
                QCOMPARE(round.world().winner(), 0);
            }
        }
    }

    void expertPlaysOnWhereNoCycleFillsTheBoard()
    {
        QVERIFY(Round(openBoard({9, 9}), {BotLevel::Expert}).playUntilScore(50, 3000).snake().score >= 50);
    }

    void takesTheShortcut_data() { addLevelsFrom(BotLevel::Normal); }
    void takesTheShortcut()
    {
        QFETCH(BotLevel, bot);
        const Level portal = draw({"......#......", //
                                   "=>.O..#..O*..", //
                                   "......#......"});
        QCOMPARE(Round(portal, {bot}).play(2).snake().score, 1);

        Level wrapping = draw({"..........", //
                               ".*.....=>.", //
                               ".........."});
        wrapping.wrap = true;
        QCOMPARE(Round(wrapping, {bot}).play(3).snake().score, 1);
    }

    void linesUpBeforeTheIce_data() { addLevelsFrom(BotLevel::Normal); }
    void linesUpBeforeTheIce()
    {
        QFETCH(BotLevel, bot);
        // Straight on is shorter, and slides into the wall.
        const Level level = draw({"........", //
                                  "...~~~..", //
                                  "=>.~@~#.", //
                                  "...~~~..", //
                                  "........"});
        Round round(level, {bot});
        QCOMPARE(round.play(7).snake().score, 1);
        QVERIFY(!round.play(3).snake().crash);
    }

    void expertWalksFurtherForGoldThatWillLast()
    {
        Level level = draw({"...*....", //
                            "........", //
                            "..=>....", //
                            "........", //
                            "......$.", //
                            "........"});
        QCOMPARE(Round(level, {BotLevel::Hard}).playUntilScore(1, 10).snake().head(), (Cell{3, 0}));
        QCOMPARE(Round(level, {BotLevel::Expert}).playUntilScore(1, 10).snake().head(), (Cell{6, 4}));
        level.foodLifetime = 5;
        QCOMPARE(Round(level, {BotLevel::Expert}).play(5).snake().score, pointsOf(FoodKind::Golden));
        level.foodLifetime = 4;
        QCOMPARE(Round(level, {BotLevel::Expert}).play(2).snake().head(), (Cell{3, 0}));
    }

    void digsToWalledInFood_data() { addLevelsFrom(BotLevel::Normal); }
    void digsToWalledInFood()
    {
        QFETCH(BotLevel, bot);
        const Level level = draw({"...........", //
                                  "...###.....", //
                                  "=>%#*#.....", //
                                  "...###.....", //
                                  "..........."});
        Round round(level, {bot});
        QCOMPARE(round.play(3).snake().head(), (Cell{4, 2}));
        QVERIFY(!round.play(10).snake().crash);
    }

    void shunsABlindAlleyUntilStarving()
    {
        const Level level = draw({"......###", //
                                  "==>.....*", //
                                  "......###"});
        QVERIFY(Round(level, {BotLevel::Normal}).play(10).snake().crash);
        for (const BotLevel bot : {BotLevel::Hard, BotLevel::Expert}) {
            Round round(level, {bot});
            QVERIFY(!round.play(100).snake().crash);
            QCOMPARE(round.play(1000).snake().score, 1);
        }
    }

    void entersABlindAlleyToWin()
    {
        Level level = draw({"......###", //
                            "==>.....*", //
                            "......###"});
        level.goal = 1;
        QCOMPARE(Round(level, {BotLevel::Expert}).play(6).world().winner(), 0);
    }

    void avoidsAHeadOnCrash_data() { addLevelsFrom(BotLevel::Normal); }
    void avoidsAHeadOnCrash()
    {
        QFETCH(BotLevel, bot);
        const Level level = draw({".........", //
                                  ".........", //
                                  ".==>*<==.", //
                                  ".........", //
                                  "........."});
        Round round(level, {bot, bot});
        QVERIFY(!round.play(1).world().isOver());
        round.play(60);
        QVERIFY(round.snake().score + round.world().snakes()[1].score > 0);
    }

    void keepsEatingInTheGentleMode_data() { addLevelsFrom(BotLevel::Easy); }
    void keepsEatingInTheGentleMode()
    {
        QFETCH(BotLevel, bot);
        Round round(garden(), {bot}, 1, true);
        round.playUntilScore(80, 20'000);
        QVERIFY(round.snake().score >= 80 || round.world().isFull());
    }

    void findsFoodFarBeyondItsSight_data() { addLevelsFrom(BotLevel::Normal); }
    void findsFoodFarBeyondItsSight()
    {
        QFETCH(BotLevel, bot);
        // The food is just behind a wall whose only gap is at the far end.
        Level level = openBoard({200, 120});
        for (int x = 0; x < 198; ++x)
            level.walls.push_back({x, 60});
        level.snakes = {{{{1, 59}, {2, 59}}}};
        level.food = {{{2, 61}}};
        QCOMPARE(Round(level, {bot}).playUntilScore(1, 450).snake().score, 1);
    }
};

RECRE_TEST(SnakeBotTest)
#include "SnakeBotTest.moc"
