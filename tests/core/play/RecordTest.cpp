#include "core/play/MoveList.h"
#include "tests/core/play/Refused.h"
#include "tests/core/play/Toys.h"
#include "tests/support/TestMain.h"

#include <QSignalSpy>

using namespace recre;
using namespace std::chrono_literals;
using toy::played;

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void theEndIsSignalledOnceAndStopsPlay()
    {
        toy::Turns model;
        const QSignalSpy finishes(&model, &GameModel::finished);
        toy::play(model, {1, 2, 3, 4, 5, 6, 7});
        QCOMPARE(played(model), "123456");
        model.undo();
        model.redo();
        QCOMPARE(finishes.size(), 1);
    }

    void aNewMoveForgetsWhatCouldBeRedoneButARefusedOneDoesNot()
    {
        toy::Turns model;
        toy::play(model, {1, 2, 3});
        model.undo();
        model.undo();
        QVERIFY(!model.play(Move({0, 1})));
        QCOMPARE(model.moveCount(), 3);
        toy::play(model, {7});
        QCOMPARE(played(model), "17");
        QVERIFY(!model.canRedo());
    }

    void undoIsToldAndLeavesTheTimeAlone()
    {
        toy::Turns model;
        std::vector<Help> asked;
        connect(&model, &GameModel::helpAsked, this, [&asked](Help help) { asked.push_back(help); });
        model.undo();
        QVERIFY(asked.empty());
        toy::play(model, {1});
        model.addPlayTime(5s);
        model.undo();
        model.redo();
        QCOMPARE_EQ(asked, std::vector{Help::Undo});
        QCOMPARE_EQ(model.record().playTime, 5s);
    }

    void aRecordIsRefusedOnceItsLoadBudgetIsGone()
    {
        const Cancellation cancellation;
        const LoadBudget ample(1h, cancellation);
        ample.check(1, Record::maxMoves);
        cancellation.request();
        VERIFY_REFUSED(ample.check(1, 1), "trop lourde");
        VERIFY_REFUSED(LoadBudget(-1s).check(1, 1), "trop lourde");
    }

    void aRecordIsLoadedAtItsCursor()
    {
        Record record{.setup = toy::game().classic(), .moves = {Move({1, 0}), Move({2, 0})}, .cursor = 1};
        const auto model = toy::game().load(record);
        QCOMPARE(played(*model), "1");
        QCOMPARE(model->record(), record);
        record.moves.emplace_back(Cell{0, 1});
        VERIFY_REFUSED(toy::game().load(record), "coup n° 3");
    }

    void runsOfEqualMovesAreCompressed()
    {
        std::vector<Move> moves(40, Move({3, 12}));
        moves.emplace_back(Cell{0, 0});
        QCOMPARE(MoveList::write(toy::game(), moves, 1), "3,12*40 0,0");
        QCOMPARE(MoveList::read(toy::game(), " 3,12*39\t3,12\n\n0,0 ", 1), moves);
        QVERIFY(MoveList::read(toy::game(), " ", 1).empty());
    }

    void anUnreadableMoveIsRefusedByItsNumber()
    {
        for (const QString word :
             {"1", "1,", ",1", "-1,0", "1,2,3", "70000,0", "a,b", "1,1*0", "1,1*", "*2", "1,1*2*2"})
            VERIFY_REFUSED(MoveList::read(toy::game(), "0,0*2 " + word, 1), "coup n° 3");
        VERIFY_REFUSED(MoveList::read(toy::game(), "0,0 1,1*10000000", 1), "dix millions");
    }
};

RECRE_TEST(RecordTest)
#include "RecordTest.moc"
