#include "app/kit/widgets/ProgressDialog.h"
#include "core/cartable/Archive.h"
#include "core/games/proximity/Proximity.h"
#include "tests/core/storage/Samples.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>

using namespace recre;
using namespace recre::test;

namespace {

void winAGame(const TestWindow& app)
{
    app.play(proximity::game().setupFor({.shape = {.size = {5, 5}}}));
    app.solve();
}

} // namespace

/// What the window shows when the disk fails, or has much to do.
class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aSignShowsWhileWritesWait()
    {
        const TestWindow app;
        std::optional<samples::OtherProgram> other(app.services().dataFolder);
        winAGame(app);
        QTRY_VERIFY(app.shows("saveIndicator"));
        QVERIFY(app.text().contains("un autre programme bloque"));
        app.window().router().goHome();
        QVERIFY(app.text().contains("1 victoire"));
        other.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!app.shows("saveIndicator"), 30'000);
        QCOMPARE(samples::csvOf(app.services().dataFolder).count('\n'), 2);
    }

    void quittingOffersAnotherPlace()
    {
        const TestWindow app;
        const samples::OtherProgram other(app.services().dataFolder);
        winAGame(app);
        app.triggerMenu("Quitter");
        app.click("Annuler");
        QVERIFY(app.window().isVisible());
        app.triggerMenu("Quitter");
        app.click("Enregistrer ailleurs…");
        app.chooseFile(app.pathOf("secours.cartable"));
        QTRY_VERIFY(!app.window().isVisible());
        QCOMPARE(cartable::Archive::read(app.pathOf("secours.cartable")).players.resultCount, 1);
    }

    void quittingGoesOnWhenTheFaultPasses()
    {
        const TestWindow app;
        std::optional<samples::OtherProgram> other(app.services().dataFolder);
        winAGame(app);
        app.triggerMenu("Quitter");
        QVERIFY(app.shows("Quitter quand même"));
        other.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!app.window().isVisible(), 30'000);
    }

    void everyPageSaysThatItCannotRead()
    {
        TestWindow app;
        const QString database = app.services().dataFolder + "/recre.sqlite";
        QVERIFY(QFile::remove(database));
        QVERIFY(QDir().mkdir(database));
        app.relaunch();
        const auto saysSo = [&app] { return app.text().contains("Impossible de lire"); };
        QVERIFY(saysSo());
        QVERIFY(!app.text().contains("Jamais joué"));
        for (const Game* game : catalogue()) {
            app.window().router().goHome();
            app.begin(game->id());
            app.window().router().setUp(*game);
        }
        winAGame(app);
        QVERIFY(app.model().isOver());
        app.triggerMenu("Notre famille");
        for (const char* tab :
             {"Tous les résultats", "Tournois", "Progrès", "Défi du jour", "Retour", "Accueil", "Trésors"}) {
            app.click(tab);
            QVERIFY2(saysSo(), tab);
        }
        app.window().router().showTournament();
        QVERIFY(saysSo());
        app.openAdults(AdultsTab::FollowUp);
        QVERIFY(saysSo());
        app.click("Ordinateurs");
        app.click("Préparer un cartable…");
        QVERIFY(saysSo());

        app.window().router().goHome();
        QVERIFY(QDir().rmdir(database));
        QTRY_VERIFY_WITH_TIMEOUT(app.text().contains("Reprendre"), 30'000);
        QVERIFY(!saysSo());
    }

    void aLongJobShowsItsProgressAndCanBeStopped()
    {
        const TestWindow app;
        QString outcome;
        const auto work = [](const Progress& progress) {
            for (;; QThread::msleep(5))
                progress.report(0.4);
        };
        ProgressDialog::run("Travail", &app.window(), work,
                            [&outcome](const std::optional<UserError>& error) { outcome = error.value().cause(); });
        QTRY_COMPARE(app.find<QProgressBar>().value(), 40);
        app.click("Interrompre");
        QVERIFY(outcome.contains("interrompu"));
    }

    void aLongRankingIsWholeOnceScrolled()
    {
        const TestWindow app;
        for (int pupil = 1; pupil <= 40; ++pupil) {
            const ProfileId id = app.services().profiles.add(QString("Élève %1").arg(pupil), "owl");
            app.services().storage.results().add({id}, samples::seated(id, samples::sampleGame(pupil)),
                                                 {samples::victory});
        }
        app.window().router().showFamily(FamilyTab::Medals);
        TestWindow::settle();
        QScrollBar* bar = app.find<QScrollArea>().verticalScrollBar();
        for (int page = 0; page < 5; ++page, TestWindow::settle())
            bar->setValue(bar->maximum());
        QCOMPARE(app.text().count("Revoir la partie"), 40);
    }
};

RECRE_TEST(FaultsTest)
#include "FaultsTest.moc"
