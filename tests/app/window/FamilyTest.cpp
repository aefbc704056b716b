#include "app/kit/input/Keycaps.h"
#include "app/kit/widgets/Tile.h"
#include "app/pages/tournament/Scoreboard.h"
#include "app/pages/tournament/TournamentPodium.h"
#include "core/games/Catalogue.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QCheckBox>
#include <QLineEdit>

using namespace recre;
using namespace recre::test;

namespace {

/// For those who are here, at that one game.
void startTournament(const TestWindow& app, const QString& game)
{
    app.click("tournament");
    for (const Game* other : gamesWithBots()) {
        if (other->id() != game)
            app.click(other->title());
    }
    app.click("Commencer");
}

void playTournamentGame(const TestWindow& app)
{
    app.click("playTournamentGame");
    app.solve();
    app.click("Suite du tournoi");
}

QString keyOnShow(const TestWindow& app)
{
    return app.presenter().session().variant().key;
}

/// An adult is helping her, so the pages are the ordinary ones.
void addSmallChild(const TestWindow& app)
{
    app.services().profiles.switchTo(app.services().profiles.add("Lou", "owl", Audience::SmallChild));
    app.services().profiles.setAdultHelping(true);
    TestWindow::settle();
}

} // namespace

class FamilyTest : public QObject {
    Q_OBJECT

private slots:
    void aTournamentGoesFromItsCardToThePodiumAcrossARestart()
    {
        TestWindow app;
        app.invite("Zoé");
        startTournament(app, "memory");
        QVERIFY(app.shows("Jeu 1 sur 3, partie 1 sur 2"));
        playTournamentGame(app);
        QVERIFY(app.find<Scoreboard>().accessibleName().contains("6 points"));

        app.click("playTournamentGame");
        app.clickCell({0, 0});
        app.relaunch();
        QVERIFY(app.find<Tile>("tournament").content().footer.startsWith("Reprendre"));
        QVERIFY(!app.find<Tile>("memory").content().emphasis);
        app.click("tournament");
        app.click("playTournamentGame");
        QCOMPARE(app.model().cursor(), 1);
        app.press(Qt::Key_Escape);

        for (int tournamentGame = 2; tournamentGame <= 6; ++tournamentGame)
            playTournamentGame(app);
        QVERIFY(app.shows("Nouveau tournoi"));
        QVERIFY(app.heard().contains(app.find<TournamentPodium>().verdict()));
        QVERIFY(!app.shows(app.find<TournamentPodium>().verdict()));
        QTRY_VERIFY(app.shows(app.find<TournamentPodium>().verdict()));
        app.click("Notre famille");
        const Duel duel = app.services().storage.results().duels(app.services().profiles.current().id).at(0);
        QCOMPARE_EQ(duel.won + duel.lost, 6);
        QVERIFY(app.shows(QString("Renard contre Zoé\u00A0: %1 à %2.").arg(duel.won).arg(duel.lost)));
        app.click("Tous les résultats");
        app.click("Tournois");
        QVERIFY(app.shows("Diplômes…"));
    }

    void aTournamentsPuzzleGetsNoHelpAndGivesNothingAway()
    {
        const TestWindow app;
        app.invite("Zoé");
        startTournament(app, "proximity");
        QVERIFY(app.text().contains("ne regardent pas"));
        app.click("playTournamentGame");
        const QStringList deal = app.model().rows();
        app.clickCell({0, 0});
        for (const Command command : {Command::Hint, Command::Solve, Command::Undo, Command::Restart, Command::NewGame,
                                      Command::CopyCode, Command::Save})
            QVERIFY(!app.window().currentPage()->can(command));
        QVERIFY(!app.shows("code"));
        QVERIFY(!app.shows("Première énigme"));
        app.solve();
        QVERIFY(!app.shows("Revoir"));
        QVERIFY(!app.shows("Rejouer"));
        const int moves = app.model().cursor();
        app.click("Suite du tournoi");
        QVERIFY(app.text().contains(QString(" en %1 coup").arg(moves)));
        app.click("playTournamentGame");
        QCOMPARE(app.model().rows(), deal);
    }

    void aTournamentShowsKeysAndLetsAPlayerLeave()
    {
        const TestWindow app;
        for (const char* name : {"Zoé", "Tom"})
            app.invite(name);
        startTournament(app, "snake");
        QCOMPARE(app.all<Keycaps>().size(), 3);
        app.pickFrom("Un imprévu\u00A0?", "Zoé s’en va…");
        app.click("Continuer");
        QCOMPARE(app.all<Keycaps>().size(), 2);
        app.click("playTournamentGame");
        QVERIFY(app.shows("Tom"));
        QVERIFY(!app.shows("Zoé"));
    }

    void aTieNamesEverybodyInIt()
    {
        const TestWindow app;
        for (const char* name : {"Zoé", "Tom", "Ali", "Eva"})
            app.invite(name);
        startTournament(app, "proximity");
        Tournament tournament = app.services().storage.tournaments().underWay().value();
        while (!tournament.isOver())
            tournament.settle({5});
        app.services().sessions.keep(tournament);
        app.window().router().showTournament();
        QTRY_VERIFY(app.text().contains("Tout le monde"));
        for (const Profile& profile : app.services().profiles.all())
            QVERIFY2(app.text().contains(QRegularExpression(profile.name + ".* ont autant de points")),
                     qPrintable(app.text()));
        app.press(Qt::Key_Escape);
        QCOMPARE(app.find<Tile>("tournament").content().footer, "5 vainqueurs à égalité");
    }

    void aBoostsHalvedMovesAreExplained()
    {
        const TestWindow app;
        app.invite("Lou", Audience::SmallChild);
        startTournament(app, "proximity");
        Tournament tournament = app.services().storage.tournaments().underWay().value();
        tournament.settle({7});
        tournament.settle({7});
        app.services().sessions.keep(tournament);
        app.window().router().showTournament();
        QVERIFY2(app.text().contains("Lou en 7 coups (comptés 3,5"), qPrintable(app.text()));
    }

    void aComputerTakesItsTurnAtATournamentByItself()
    {
        const TestWindow app;
        startTournament(app, "taquin");
        QTRY_VERIFY(app.find<QWidget>("playTournamentGame").isEnabled());
        playTournamentGame(app);
        QTRY_VERIFY(app.text().contains("Jeu 2 sur 3"));
    }

    void anEndingOffersTheNextStepAndHomeCountsTheStars()
    {
        const TestWindow app;
        app.play(variantOf("taquin", {}, "{'size': [3, 3], 'difficulty': 'easy'}"));
        app.solve();
        QVERIFY(app.heard().contains("4 nouveaux trésors"));
        QVERIFY(app.shows("Rejouer"));
        app.click("Taquin plus dur");
        QCOMPARE(keyOnShow(app), "4x4/easy");
        app.press(Qt::Key_Escape);
        QVERIFY(app.find<Tile>("taquin").accessibleDescription().endsWith("3 étoiles"));
    }

    void theFamilyPageShowsSomebodyElseWithoutChangingPlayer()
    {
        const TestWindow app;
        app.play(findGame("proximity")->gentlest());
        app.solve();
        app.press(Qt::Key_Escape);
        addSmallChild(app);
        app.click("Notre famille");
        QCOMPARE(app.find<QWidget>("today").accessibleName(), "Renard\u00A0: 1 victoire.");
        QCOMPARE(app.find<Tile>("Renard").accessibleDescription(), "3 étoiles, 3 trésors, 1 record");
        app.click("Tous les résultats");
        app.click("Progrès");
        QVERIFY(!app.text().contains("1 gagnée"));
        app.click("person");
        app.click("Renard");
        QVERIFY(app.text().contains("1 partie, 1 gagnée"));
        QCOMPARE(app.services().profiles.current().name, "Lou");
    }

    void aSmallChildStartsGentlyAndOthersAtTheClassics()
    {
        const TestWindow app;
        app.begin("memory");
        QCOMPARE(keyOnShow(app), "6x6/pictures");
        app.press(Qt::Key_Escape);
        app.openAdults(AdultsTab::People, "Modifier…");
        app.click("Ne sait pas encore lire");
        app.click("Enregistrer");
        app.click("Accueil");
        QStringList keys;
        for (const char* game : {"proximity", "memory", "morpion", "snake", "pong", "taquin"}) {
            app.click(game);
            keys << keyOnShow(app);
            app.press(Qt::Key_Escape);
        }
        QCOMPARE(keys.join(' '), "puzzle/1 3x2/pictures 3x3/3/easy+person/boost-person 101/gentle "
                                 "classic/5/large-normal/easy+person 3x2/easy/fox/numbered");

        app.click("taquin");
        app.solve();
        app.press(Qt::Key_Escape);
        app.click("taquin");
        QCOMPARE(keyOnShow(app), "3x3/easy/fox/numbered");
    }

    void theChallengeRanksTheDayAndSmallChildrenApart()
    {
        TestWindow app;
        app.waitForChallengeOf("proximity");
        app.click("challenge");
        app.solve();
        app.press(Qt::Key_Escape);
        addSmallChild(app);
        for (int day = 1; day <= 2; ++day) {
            app.window().router().openChallenge();
            QVERIFY(app.model().setup() == dailyChallenge(app.services().sessions.today(), Audience::SmallChild).setup);
            app.solve();
            app.click("Classement du jour");
            QVERIFY(app.shows("Le défi des petits"));
            QVERIFY(app.shows("Revoir la partie (Lou)"));
            QCOMPARE(app.shows("Revoir la partie (Renard)"), day == 1);
            app.startNextDay();
        }
        QVERIFY(app.text().contains("2 jours de suite"));
    }
};

RECRE_TEST(FamilyTest)
#include "FamilyTest.moc"
