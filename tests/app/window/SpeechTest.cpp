// What is announced. tests/x11/orca_test.py checks that Orca speaks it.

#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

using namespace recre;
using namespace recre::test;

class SpeechTest : public QObject {
    Q_OBJECT

private slots:
    void movesTurnsAndUndoAreSaidOnceEach()
    {
        const TestWindow app;
        app.play(variantOf("morpion", "person person"));
        QCOMPARE(app.heard(), app.presenter().texts().gameInfo().goal + " Renard, à vous de jouer.");
        app.clickCell({2, 0});
        QCOMPARE(app.heard(), "Croix, ligne\u00A01, colonne\u00A03. Invité, à vous de jouer.");
        app.window().resize(900, 600);
        TestWindow::settle();
        QCOMPARE(app.heard(), "");
        app.click("Annuler");
        QCOMPARE(app.heard(), "Coup annulé. Renard, à vous de jouer.");
    }

    void aHintIsSaidEachTimeThatItIsAskedFor()
    {
        const TestWindow app;
        app.play(variantOf("memory"));
        app.heard();
        for (int times = 0; times < 2; ++times) {
            app.click("Indice");
            QCOMPARE(app.heard(), app.presenter().texts().tip().text);
        }
    }

    void aMatchOfSnakesTellsItsRoundsAndNotItsSteps()
    {
        const TestWindow app;
        app.play(variantOf("snake", "person easy", "{'shipped': 101}"));
        QVERIFY(app.heard().endsWith("Manche 1. Un clic ou Espace pour commencer."));
        app.press(Qt::Key_Space);
        app.tick(1);
        QCOMPARE(app.heard(), "3. 2. 1.");
        app.tick(100'000);
        const QString match = app.heard();
        QVERIFY2(match.contains("Bip gagne la manche. ") && match.count("Manche 2.") == 1, qPrintable(match));
        QCOMPARE(match.count("Perdu, cette fois"), 1);
    }

    void aGameBehindAnotherPageIsSilent()
    {
        const TestWindow app;
        app.begin("pong");
        app.heard();
        app.window().router().goHome();
        TestWindow::settle();
        QCOMPARE(app.heard(), "");
        app.click("pong");
        QCOMPARE(app.heard(), "Pause : un clic ou Espace pour reprendre.");
    }
};

RECRE_TEST(SpeechTest)
#include "SpeechTest.moc"
