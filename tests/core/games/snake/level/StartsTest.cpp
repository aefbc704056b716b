#include "core/games/snake/level/Starts.h"

#include "Sketch.h"
#include "core/games/snake/World.h"
#include "tests/support/TestMain.h"

#include <QCryptographicHash>

using namespace recre;
using namespace recre::snake;

class StartsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheFirstSnakes()
    {
        QCOMPARE(draw(withSnakes(sketch({"o>..", "o>..", "..<o"}), 2)), (QStringList{"o>..", "o>..", "...."}));
    }

    void prefersTheHalfTurnThenTheMirrorImages()
    {
        const Level level = sketch({
            "o....",
            "v....",
            ".....",
            ".....",
            ".....",
            ".....",
            ".....",
            ".....",
            ".....",
            ".....",
            ".....",
            ".....",
        });
        const Level four = withSnakes(level, 4);
        QCOMPARE(four.snakes[1], (Start{{{4, 11}, {4, 10}}, Direction::Up}));
        QCOMPARE(four.snakes[2], (Start{{{4, 0}, {4, 1}}, Direction::Down}));
        QCOMPARE(four.snakes[3], (Start{{{0, 11}, {0, 10}}, Direction::Up}));
    }

    void spreadsOutAroundASnakeInTheMiddle()
    {
        // clang-format off
        const QStringList expected{
            ".............",
            ".............",
            ".oo>.........",
            ".............",
            ".............",
            ".....oo>.....",
            ".............",
            ".............",
            "...^.....<oo.",
            "...o.........",
            "...o.........",
        };
        // clang-format on
        const Level level{.size = {13, 11}, .snakes = {{{{5, 5}, {6, 5}, {7, 5}}, Direction::Right}}};
        QCOMPARE(draw(withSnakes(level, 4)), expected);
    }

    void staysOutOfAWalledOffRoom()
    {
        const Level level = sketch({
            "o>.....",
            ".......",
            "#######",
            ".......",
        });
        QCOMPARE(withSnakes(level, 2).snakes[1].body.back().y, 1);
    }

    void refusesWithoutRoom()
    {
        QVERIFY(errorOf([] { withSnakes(sketch({"o>.", "#.#"}), 2); }).contains("2 serpents"));
    }

    void addedSnakesSurviveTheirFirstStepAndNeverMove()
    {
        Random random(7);
        QCryptographicHash places(QCryptographicHash::Sha1);
        for (int i = 0; i < 400; ++i) {
            const Level level = randomLevel(random);
            Level full;
            if (!errorOf([&] { full = withSnakes(level, 4); }).isEmpty())
                continue;
            QVERIFY(isSound(full));
            QVERIFY(withSnakes(full, 3) == withSnakes(level, 3));
            World world(full, Random(1));
            world.step({});
            for (std::size_t seat = level.snakes.size(); seat < full.snakes.size(); ++seat)
                QVERIFY2(!world.snakes()[seat].crash, qPrintable(draw(full).join('\n')));
            places.addData(draw(full).join('\n').toUtf8());
        }
        // Saved games replay on these places: a change here breaks them.
        QCOMPARE(places.result().toHex(), "42bb615d09f62dcc7486d1668d8b9929395bffb7");
    }
};

RECRE_TEST(StartsTest)
#include "StartsTest.moc"
