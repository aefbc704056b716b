#include "core/Catalogue.h"
#include "tests/support/TestWindow.h"

#include <QTest>

using namespace recre;
using namespace recre::test;

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void isPlayedToItsEndWithTheMouse_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("proximity") << "proximity";
        QTest::newRow("memory") << "memory";
    }

    void isPlayedToItsEndWithTheMouse()
    {
        QFETCH(QString, game);
        const TestWindow app;
        app.click(game);
        for (int clicks = 0; clicks < 200 && !app.model().isOver(); ++clicks)
            app.clickCell(app.model().botMove(BotLevel::Expert).cell());
        QVERIFY(app.text().contains("Gagné !"));

        app.press(Qt::Key_Return);
        QCOMPARE(app.model().moveCount(), 0);
        QVERIFY(!app.text().contains("Gagné !"));
    }
};

QTEST_MAIN(PuzzlesTest)
#include "PuzzlesTest.moc"
