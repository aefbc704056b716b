#include "app/pages/profiles/FaceButton.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QLineEdit>
#include <QPlainTextEdit>

using namespace recre;
using namespace recre::test;

namespace {

QString namesAtTheTable(const TestWindow& app)
{
    QStringList names;
    for (const ParticipantLabel& participant : app.presenter().labels())
        names << (participant.detail.isEmpty() ? participant.name : "bot");
    return names.join(' ');
}

QString allNames(const TestWindow& app)
{
    QStringList names;
    for (const Profile& profile : app.services().profiles.all())
        names << profile.name;
    return names.join(' ');
}

void greet(const TestWindow& app)
{
    app.window().router().greet();
    TestWindow::settle();
}

void typeNames(const TestWindow& app, const QStringList& names)
{
    for (const QString& name : names) {
        for (const QChar letter : name)
            QTest::keyClick(app.window().focusWidget(), letter.toLatin1());
        app.press(Qt::Key_Return);
    }
}

void enrolThirty(const TestWindow& app)
{
    QStringList names;
    for (int pupil = 0; pupil < 30; ++pupil)
        names << QString("MARTIN Marie%1%2").arg(QChar('a' + pupil / 6)).arg(QChar('a' + pupil % 6));
    app.click("Liste de la classe…");
    app.find<QPlainTextEdit>().setPlainText(names.join('\n'));
    app.click("Enregistrer");
}

} // namespace

class AttendanceTest : public QObject {
    Q_OBJECT

private slots:
    void twoPeoplePlayInTwoClicksAndThenAnyGameInOne()
    {
        TestWindow app({800, 560});
        greet(app);
        typeNames(app, {"Lea", "Tom"});
        app.click("Commencer");
        QCOMPARE(allNames(app), "Lea Tom");
        for (const Game* game : catalogue()) {
            app.click(game->id());
            QCOMPARE(namesAtTheTable(app), game->traits().maxSeats > 1 ? "Lea Tom" : "Lea");
            QCOMPARE(app.shows("Faire jouer Tom"), game->traits().maxSeats == 1);
            app.press(Qt::Key_Escape);
        }
        app.relaunch();
        greet(app);
        app.click("tournament");
        QVERIFY2(app.text().contains("2 joueurs"), qPrintable(app.text()));
    }

    void aNameTypedTwiceIsRefusedBeforeAnyIsKept()
    {
        const TestWindow app;
        greet(app);
        typeNames(app, {"Lea", "lea"});
        app.click("Commencer");
        QVERIFY(app.shows("problem"));
        QCOMPARE(allNames(app), "Renard");
    }

    void whoeverSkipsIsNamedLaterAndKeepsTheirGame()
    {
        const TestWindow app;
        greet(app);
        app.click("Passer");
        app.begin("memory");
        greet(app);
        app.click("Écrire nos prénoms");
        typeNames(app, {"Lea", ""});
        QCOMPARE(allNames(app), "Lea");
        app.click("memory");
        QCOMPARE(app.model().moveCount(), 1);
    }

    void whoeverHasLeftIsNotSeatedAgainAndTheirGameWaits()
    {
        TestWindow app;
        app.invite("Tom");
        app.begin("morpion");
        app.press(Qt::Key_Escape);
        app.click("Tom");
        QVERIFY(!app.text().contains("Reprendre"));
        app.click("morpion");
        QCOMPARE(namesAtTheTable(app), "Renard bot");
        app.press(Qt::Key_Escape);
        app.click("Tom");
        app.click("morpion");
        QCOMPARE(app.model().moveCount(), 1);

        app.startNextDay();
        app.relaunch();
        app.click("pong");
        QCOMPARE(namesAtTheTable(app), "Renard bot");
    }

    void theLastPersonHereStaysTicked()
    {
        const TestWindow app;
        app.click("Renard");
        QVERIFY(app.find<FaceButton>("Renard").isChecked());
    }

    void aDuelLeavesEachTheirOwnChoice()
    {
        const TestWindow app;
        app.window().router().play(variantOf("morpion", "person expert"));
        app.press(Qt::Key_Escape);
        app.invite("Tom");
        app.click("morpion");
        app.solve();
        QVERIFY(!app.window().currentPage()->can(Command::Undo));
        app.press(Qt::Key_Escape);
        app.click("Tom");
        app.click("morpion");
        QCOMPARE(app.model().player(1).bot, BotLevel::Expert);
    }

    void thoseWhoWaitArePickedInOneClickOrComeNext()
    {
        const TestWindow app;
        app.invite("Tom");
        app.invite("Eva");
        app.click("morpion");
        QStringList tables;
        for (int game = 0; game < 3; ++game) {
            tables << namesAtTheTable(app);
            app.solve();
            app.click("next");
        }
        QCOMPARE(tables, QStringList({"Renard Tom", "Tom Eva", "Eva Renard"}));
        app.click("Faire jouer Eva");
        QVERIFY(app.shows("Faire jouer Tom"));

        app.press(Qt::Key_Escape);
        app.begin("taquin");
        app.click("Faire jouer Tom");
        QCOMPARE(namesAtTheTable(app), "Tom");
        QCOMPARE(app.model().moveCount(), 0);
        app.click("Faire jouer Eva");
        QVERIFY(app.model().moveCount() > 0);
    }

    void aDuelIsResumedWhoeverHasPlayedSince()
    {
        const TestWindow app;
        app.invite("Tom");
        app.invite("Eva");
        app.click("morpion");
        app.clickCell({0, 0});
        app.press(Qt::Key_Escape);
        app.click("taquin");
        app.click("Faire jouer Eva");
        app.press(Qt::Key_Escape);
        QVERIFY(app.find<Tile>("morpion").content().footer.startsWith("Reprendre"));
        app.click("morpion");
        QCOMPARE(namesAtTheTable(app), "Renard Tom");
        QCOMPARE(app.model().moveCount(), 1);
    }

    void theNextPuzzleIsOfferedBesideTheNextPlayer()
    {
        const TestWindow app;
        app.invite("Tom");
        app.play(findGame("proximity")->gentlest());
        app.solve();
        QCOMPARE(app.find<QWidget>("next").accessibleName(), "À Tom");
        app.click(app.presenter().session().summary().value().step.value().label);
        QCOMPARE(namesAtTheTable(app), "Renard");
        QCOMPARE(app.presenter().session().variant().key, "puzzle/2");
    }

    void theNextPlayerGetsTheSameCode()
    {
        const TestWindow app;
        app.invite("Tom");
        const Setup deal = findGame("memory")->gentlest();
        app.play(deal);
        app.solve();
        app.click("next");
        QCOMPARE(namesAtTheTable(app), "Tom");
        QVERIFY(app.model().setup() == deal);
    }

    void aPupilFindsTheirFaceAmongThirtyAndHandsOver()
    {
        TestWindow app({800, 560});
        Settings settings = app.services().preferences.settings();
        settings.appearance.largeText = true;
        app.services().preferences.setSettings(settings);
        greet(app);
        enrolThirty(app);
        QCOMPARE(app.services().profiles.all().size(), 30U);

        app.relaunch();
        greet(app);
        QCOMPARE(app.all<Tile>().size(), 30);
        for (const Tile* face : app.all<Tile>())
            QCOMPARE(face->visibleRegion().boundingRect(), face->rect());
        app.click("Marieef");
        QCOMPARE(app.services().profiles.current().name, "Marieef");
        app.click("J’ai fini");
        // Escape must not give the computer back to the pupil who has left.
        app.press(Qt::Key_Escape);
        QVERIFY(!app.shows("memory"));
        app.window().router().playDeal(findGame("taquin")->classic());
        QCOMPARE(app.banner(), "Choisissez d’abord qui joue.");
        app.click("Marieaa");
        app.click("morpion");
        QCOMPARE(namesAtTheTable(app), "Marieaa bot");
    }

    void aPupilIsFoundAmongHundreds()
    {
        const TestWindow app;
        for (int pupil = 1; pupil < 300; ++pupil)
            app.services().storage.profiles().add(pupil == 200 ? "Zoé" : QString("Élève %1").arg(pupil), "owl");
        app.services().profiles.reload();
        greet(app);
        QVERIFY(!app.find<QLineEdit>().hasFocus());
        for (const Qt::Key key : {Qt::Key_Z, Qt::Key_O, Qt::Key_E, Qt::Key_Return})
            app.press(key);
        QCOMPARE(app.services().profiles.current().name, "Zoé");
    }
};

RECRE_TEST(AttendanceTest)
#include "AttendanceTest.moc"
