#include "core/games/snake/level/LevelChecks.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/games/snake/level/LevelReader.h"
#include "core/games/snake/level/Starts.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"

#include <QTest>

using namespace recre;
using namespace recre::snake;

namespace {

/// The largest grid, with that share of walls below its first two rows.
Level largestLevel(int wallPercent)
{
    Level level{.size = {Level::maxSide, Level::maxSide}, .food = {{{9, 0}}}, .snakes = {{{{0, 0}, {1, 0}}}}};
    for (const Cell cell : level.size.cells()) {
        if (cell.y > 1 && (cell.x * 37 + cell.y * cell.y * 11) % 100 < wallPercent)
            level.walls.push_back(cell);
    }
    return level;
}

} // namespace

class LevelBench : public QObject {
    Q_OBJECT

private slots:
    void readFullOfWalls()
    {
        const QByteArray text = writeLevel(m_walled);
        QBENCHMARK
        {
            QCOMPARE(readLevel(text).level.walls.size(), m_walled.walls.size());
        }
    }

    void readStrictlyFullOfWalls()
    {
        const QJsonObject object = toJson(m_walled);
        QBENCHMARK
        {
            QCOMPARE(levelFromJson(object).walls.size(), m_walled.walls.size());
        }
    }

    void writeFullOfWalls()
    {
        QBENCHMARK
        {
            QVERIFY(!writeLevel(m_walled).isEmpty());
        }
    }

    void addThreeSnakes()
    {
        const Level level = largestLevel(30);
        QBENCHMARK
        {
            QCOMPARE(withSnakes(level, 4).snakes.size(), 4U);
        }
    }

    void check_data()
    {
        QTest::addColumn<int>("wallPercent");
        for (const int percent : {0, 30, 100})
            QTest::addRow("%d %% of walls", percent) << percent;
    }

    void check()
    {
        QFETCH(int, wallPercent);
        const Level level = largestLevel(wallPercent);
        QBENCHMARK
        {
            QVERIFY(findProblems(level).empty());
        }
    }

    void refuseTheLargestFile_data()
    {
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char* name, const char* start, const QByteArray& unit, const char* end) {
            QTest::newRow(name) << start + unit.repeated((16 * Files::megabyte - 99) / unit.size()) + end;
        };
        row("numbers", "[", "0,", "]");
        row("keys", "{", R"("a":0,)", "}");
        row("nesting", "", "[", "");
        row("line ends", "{", "\r\n", "");
        row("one number", R"({"dimensions": [9, )", "9", "]}");
        row("cells", R"({"walls": [)", "[1,1],", "[999,0]]}");
        row("decimal cells", R"({"walls": [)", "[1e1,1.0],", "[999,0]]}");
    }

    void refuseTheLargestFile()
    {
        QFETCH(QByteArray, file);
        QBENCHMARK
        {
            QVERIFY_THROWS_EXCEPTION(UserError, readLevel(file));
        }
    }

private:
    Level m_walled = largestLevel(100);
};

QTEST_GUILESS_MAIN(LevelBench)
#include "LevelBench.moc"
