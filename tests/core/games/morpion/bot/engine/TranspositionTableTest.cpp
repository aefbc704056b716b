#include "core/games/morpion/bot/engine/TranspositionTable.h"
#include "tests/support/TestMain.h"

using namespace recre::morpion::engine;

class TranspositionTableTest : public QObject {
    Q_OBJECT

private slots:
    void countsAWinFromWhereThePositionIsMetAgain()
    {
        TranspositionTable table;
        table.reset(1024);
        table.store(1, 4, {.score = winAt(9)});
        table.store(2, 4, {.score = -winAt(10)});
        table.store(3, 4, {.score = 120});
        QCOMPARE(table.find(1, 2)->score, winAt(7));
        QCOMPARE(table.find(2, 2)->score, -winAt(8));
        QCOMPARE(table.find(3, 2)->score, 120);
        QVERIFY(!table.find(4, 2));
    }

    void keepsTheDeepestFindingUntilTheNextSearch()
    {
        TranspositionTable table;
        table.reset(0);
        table.store(1, 0, {.depth = 8 * onePly});
        table.store(2, 0, {.depth = onePly});
        table.store(3, 0, {.depth = onePly});
        QVERIFY(table.find(1, 0));
        QVERIFY(!table.find(2, 0));
        QVERIFY(table.find(3, 0));

        table.startSearch();
        table.store(4, 0, {.depth = onePly});
        QVERIFY(!table.find(1, 0));
        QVERIFY(table.find(4, 0));
    }
};

RECRE_TEST(TranspositionTableTest)
#include "TranspositionTableTest.moc"
