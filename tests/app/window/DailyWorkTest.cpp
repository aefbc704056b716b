#include "app/pages/adults/WorkList.h"
#include "core/games/Catalogue.h"
#include "core/games/GameCode.h"
#include "core/games/SavedGame.h"
#include "tests/core/sessions/Pupils.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QLineEdit>

using namespace recre;
using namespace recre::test;

class DailyWorkTest : public QObject {
    Q_OBJECT

    /// Adds the pupil, who is then the only one here.
    static ProfileId seatPupil(const TestWindow& app, const QString& name, Audience audience = Audience::Readers)
    {
        const ProfileId pupil = app.services().profiles.add(name, "owl", audience);
        app.services().profiles.switchTo(pupil);
        return pupil;
    }
    static void giveShuttingWork(const TestWindow& app, ProfileId pupil)
    {
        Work work = Work::onDeck(quiz::Options().deck, Work::Activity::QuizByChoice, 1);
        work.shutsOtherGames = true;
        GivenWork::give(app.services().storage, {pupil}, work);
        app.window().router().goHome();
        TestWindow::settle();
    }
    static void finishRound(const TestWindow& app)
    {
        samples::Pupil().finish(app.model());
        TestWindow::settle();
    }
    static QString stateOfRow(const TestWindow& app, int row)
    {
        return app.find<WorkList>().topLevelItem(row)->text(1);
    }

private slots:
    void anAdultGivesWorkAndSeesWhoHasDoneIt()
    {
        TestWindow app;
        seatPupil(app, "Tom");
        seatPupil(app, "<b>Léa");
        app.openAdults(AdultsTab::Work, "Personne");
        app.click("Donner ce travail");
        QVERIFY(app.text().contains("Cochez d’abord"));
        app.find<WorkList>().topLevelItem(0)->setCheckState(0, Qt::Checked);
        app.find<QComboBox>("Paquet").setCurrentText("Table de 7");
        app.find<QComboBox>("Objectif").setCurrentIndex(2);
        app.click("Donner ce travail");
        QCOMPARE(stateOfRow(app, 0), "Pas commencé");
        QCOMPARE(stateOfRow(app, 1), "Pas de travail");

        app.click("Accueil");
        QVERIFY(app.text().contains("Table de 7"));
        app.click("work");
        finishRound(app);
        QVERIFY(app.banner().contains(QRegularExpression("1 parties? sur 2")));
        app.openAdults(AdultsTab::Work);
        QCOMPARE(stateOfRow(app, 0), "En cours · 1/2");

        app.click("Accueil");
        app.click("work");
        app.model().play(quiz::moveOf({}));
        app.relaunch();
        app.click("work");
        QCOMPARE(app.model().moveCount(), 1);
        finishRound(app);
        app.openAdults(AdultsTab::Work);
        QCOMPARE(stateOfRow(app, 0), "Fini");
        app.click("Retirer leur travail");
        app.click("Accueil");
        QVERIFY(!app.shows("work"));
    }

    void aCodeIsGivenAsWork()
    {
        TestWindow app;
        seatPupil(app, "Léa");
        app.openAdults(AdultsTab::Work);
        app.find<QComboBox>("Jeu").setCurrentText("Un code de partie");
        app.find<QLineEdit>("Code").setText("ME-12");
        app.click("Donner ce travail");
        QVERIFY(app.text().contains("trop court"));
        const Setup deal = findGame("taquin")->dealt(findGame("taquin")->classic(), 5);
        app.find<QLineEdit>("Code").setText(GameCode::write(deal).value());
        app.click("Donner ce travail");
        // The work opens even a game that is put away.
        app.openAdults(AdultsTab::Settings, "Taquin");
        app.click("Accueil");
        app.click("work");
        QCOMPARE(app.model().setup(), deal);
    }

    void everyOtherWayIntoAGameIsShut()
    {
        TestWindow app;
        const ProfileId pupil = seatPupil(app, "Léa");
        app.begin("taquin");
        const QString file = app.writeFile("partie.recre", SavedGame::encode(app.model().record()));
        const SaveRevision waiting = app.services().sessions.waiting(pupil).at(0).version;
        giveShuttingWork(app, pupil);

        Router& router = app.window().router();
        const Game& snake = *findGame("snake");
        const std::vector<std::function<void()>> ways{[&] { app.click("pong"); },
                                                      [&] { app.click("quiz"); },
                                                      [&] { app.click("challenge"); },
                                                      [&] { app.click("tournament"); },
                                                      [&] { router.resume(waiting); },
                                                      [&] { router.playDeal(snake.classic()); },
                                                      [&] { router.tryOut(snake.classic()); },
                                                      [&] { router.setUp(snake); },
                                                      [&] { router.edit(snake, std::nullopt); },
                                                      [&] { app.drop(file); }};
        for (const auto& way : ways) {
            router.goHome();
            way();
            QTRY_COMPARE(app.banner(), "Léa doit d’abord finir le travail du jour.");
            QVERIFY(app.shows("work"));
        }

        app.click("work");
        finishRound(app);
        router.goHome();
        app.click("pong");
        QCOMPARE(app.model().game().id(), "pong");
    }

    void workThatArrivesDuringAGameStopsTheNextOne()
    {
        TestWindow app;
        const ProfileId pupil = seatPupil(app, "Léa");
        app.begin("taquin");
        Work work = Work::onDeck({}, Work::Activity::Memory, 1);
        work.shutsOtherGames = true;
        GivenWork::give(app.services().storage, {pupil}, work);
        const Setup played = app.model().setup();
        app.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(app.model().setup(), played);
        QVERIFY(app.banner().contains("travail du jour"));
    }

    void aSmallChildSeesHerWorkAlone()
    {
        TestWindow app;
        giveShuttingWork(app, seatPupil(app, "Zoé", Audience::SmallChild));
        QVERIFY(!app.shows("pong"));
        app.click("work");
        finishRound(app);
        app.window().router().goHome();
        TestWindow::settle();
        QVERIFY(app.shows("pong"));
    }
};

RECRE_TEST(DailyWorkTest)
#include "DailyWorkTest.moc"
