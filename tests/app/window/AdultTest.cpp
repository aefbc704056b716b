#include "core/decks/DeckLibrary.h"
#include "core/family/AdultCode.h"
#include "core/games/memory/Memory.h"
#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/editing/LevelLibrary.h"
#include "core/play/Files.h"
#include "core/trash/TrashExpiry.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>

using namespace recre;
using namespace recre::test;

namespace {

void chooseCode(const TestWindow& app, const QString& code, const QString& repeated)
{
    app.find<QLineEdit>("Nouveau code").setText(code);
    app.find<QLineEdit>("Le même, encore une fois").setText(repeated);
    app.click("Enregistrer");
}

void typeCode(const TestWindow& app, const QString& code)
{
    app.find<QLineEdit>("Code").setText(code);
    app.press(Qt::Key_Return);
}

DeckLibrary addDeck(const TestWindow& app)
{
    DeckLibrary library(decksFolder(app.services()));
    library.save({.kind = Deck::Kind::Pairs, .ownName = "Zoo", .pairs = {{"chat", "cat"}, {"chien", "dog"}}});
    return library;
}

void deleteProfile(const TestWindow& app)
{
    app.openAdults(AdultsTab::People, "Supprimer…");
    app.click("Supprimer");
}

} // namespace

class AdultTest : public QObject {
    Q_OBJECT

private slots:
    void theCodeIsSetAskedForAndRemoved()
    {
        TestWindow app;
        app.openAdults(AdultsTab::Settings, "Code adulte…");
        QVERIFY2(app.text().contains("élève décidé"), qPrintable(app.text()));
        QVERIFY2(app.text().contains("code-adulte"), qPrintable(app.text()));
        chooseCode(app, "12", "12");
        QVERIFY(app.text().contains("caractères"));
        chooseCode(app, "élan", "elan");
        QVERIFY(app.text().contains("différents"));
        chooseCode(app, "élan", "élan");
        QVERIFY(!Files::read(AdultCode(app.services().dataFolder).path(), 1).contains("lan"));

        app.relaunch();
        app.openAdults(AdultsTab::Settings);
        typeCode(app, "elan");
        QVERIFY(app.shows("problem"));
        QVERIFY(!app.shows("Langue"));
        typeCode(app, "élan");
        QVERIFY(app.shows("Langue"));
        // The code is asked once a visit.
        app.click("Code adulte…");
        app.click("Retirer le code");
        app.click("Accueil");
        app.openAdults(AdultsTab::Settings);
        QVERIFY(app.shows("Langue"));
    }

    void theCodeGuardsDeletingAndImportingUntilItsFileIsDeleted()
    {
        const TestWindow app;
        const AdultCode code(app.services().dataFolder);
        app.services().storage.flush();
        code.set("1234", "1234");
        const auto isGuarded = [&app] {
            const bool isAsked = app.shows("Code oublié ?");
            app.press(Qt::Key_Escape);
            return isAsked && &app.front() == &app.window();
        };
        app.click("Adultes");
        QVERIFY(isGuarded());
        for (const char* entry : {"Espace adultes", "Réglages…"}) {
            app.triggerMenu(entry);
            QVERIFY(isGuarded());
        }
        app.drop(app.writeFile("mots.csv", "a;b\nc;d\n"));
        QVERIFY(isGuarded());
        app.drop(RECRE_SOURCE_DIR "/tests/fixtures/cartables/format-1.cartable");
        QVERIFY(isGuarded());
        app.click("Écrire nos prénoms");
        app.click("Liste de la classe…");
        QVERIFY(isGuarded());
        app.drop(RECRE_SOURCE_DIR "/tests/fixtures/games/memory-own.recre");
        app.click("Garder ce paquet");
        QVERIFY(isGuarded());
        app.window().router().goHome();
        app.setUp("memory");
        app.click("Mes paquets");
        QVERIFY(isGuarded());

        // A visit ends when the page is left.
        app.openAdults(AdultsTab::FollowUp);
        typeCode(app, "1234");
        QVERIFY(app.shows("Tableur"));
        app.click("Accueil");
        app.click("Adultes");
        QVERIFY(isGuarded());

        app.openAdults(AdultsTab::Settings);
        app.click("Code oublié ?");
        QVERIFY(app.text().contains("code-adulte"));
        QVERIFY(QFile::remove(code.path()));
        typeCode(app, {});
        QVERIFY(app.shows("Langue"));
    }

    void aHiddenGameIsOfferedNowhere()
    {
        TestWindow app;
        app.waitForChallengeOf("proximity");
        app.openAdults(AdultsTab::Settings, "Proximity");
        app.relaunch();
        QVERIFY(!app.shows("proximity"));
        QVERIFY(!app.shows("challenge"));
        app.window().router().playDeal(findGame("proximity")->classic());
        QCOMPARE(app.banner(), "Un adulte a rangé Proximity pour le moment.");
        app.click("tournament");
        QVERIFY(app.shows("Pong"));
        QVERIFY(!app.shows("Proximity"));

        app.openAdults(AdultsTab::Settings);
        for (const Game* game : catalogue())
            app.find<QCheckBox>(game->title()).setChecked(false);
        app.click("Accueil");
        QVERIFY(!app.shows("tournament"));
        QVERIFY(app.shows("Adultes"));
    }

    void withoutRankingsNobodySeesAnotherName()
    {
        TestWindow app;
        app.waitForChallengeOf("proximity");
        app.click("challenge");
        app.solve();
        app.services().profiles.switchTo(app.services().profiles.add("Zoé", "owl"));
        app.openAdults(AdultsTab::Settings, "Montrer les classements par prénom");
        app.click("Accueil");
        app.click("challenge");
        app.solve();
        QVERIFY2(app.text().contains("ecord"), qPrintable(app.text()));
        QVERIFY(!app.text().contains("Renard"));
        app.click("Mon calendrier");
        QVERIFY(!app.text().contains("Renard"));
        QVERIFY(!app.shows("Médailles"));
        QVERIFY(!app.find<QWidget>("person").isEnabled());
    }

    void aLockedWindowNeedsTheCodeToLeaveFullScreenOrQuit()
    {
        TestWindow app;
        app.openAdults(AdultsTab::Settings);
        QVERIFY(!app.find<QWidget>("Verrouiller en plein écran").isEnabled());
        app.click("Code adulte…");
        chooseCode(app, "1234", "1234");
        app.click("Verrouiller en plein écran");
        app.relaunch();
        QTRY_VERIFY(app.window().isFullScreen());
        app.setUp("snake");
        app.click("Ouvrir un fichier…");
        QCOMPARE(app.front().windowTitle(), "Code adulte");
        app.click("Annuler");

        // As the window manager may do.
        app.window().showNormal();
        QTRY_VERIFY(app.window().isFullScreen());
        app.press(Qt::Key_Q, Qt::ControlModifier);
        app.click("Annuler");
        app.press(Qt::Key_F11);
        app.click("Annuler");
        QVERIFY(app.window().isVisible());
        QVERIFY(app.window().isFullScreen());

        app.click("Quitter le plein écran");
        typeCode(app, "1234");
        QVERIFY(!app.window().isFullScreen());
        app.press(Qt::Key_Q, Qt::ControlModifier);
        typeCode(app, "1234");
        QTRY_VERIFY(!app.window().isVisible());
    }

    void aProfileComesBackWithItsGameOnTheLastDay()
    {
        TestWindow app;
        app.begin("memory");
        app.press(Qt::Key_Escape);
        const ProfileId id = app.services().profiles.current().id;
        deleteProfile(app);
        for (int day = 0; day < TrashExpiry::days; ++day) {
            app.startNextDay();
            app.window().tidyUp();
        }
        app.relaunch();
        app.openAdults(AdultsTab::Trash);
        QCOMPARE(app.find<QListWidget>().item(0)->text(), "Renard\nProfil, dernier jour");
        app.click("Récupérer");
        // The unused profile that took its place gives way.
        QCOMPARE(app.services().profiles.all().size(), 1U);
        app.click("Accueil");
        QCOMPARE(app.services().profiles.current().id, id);
        app.click("memory");
        QVERIFY(app.model().moveCount() > 0);
    }

    void aDeckAndALevelComeBackToThePageOnShow()
    {
        const TestWindow app;
        const snake::LevelLibrary levels(app.services().dataFolder);
        levels.fileStore().remove(levels.save(snake::shippedLevels().front().level));
        addDeck(app);
        app.openAdults(AdultsTab::Decks, "Supprimer…");
        app.click("Supprimer");
        QCOMPARE(app.find<QListWidget>().count(), 0);
        app.openAdults(AdultsTab::Trash);
        app.click("Tout choisir");
        app.click("Récupérer");
        QVERIFY(!app.find<QAbstractButton>("Récupérer").isEnabled());
        app.click("Paquets");
        QCOMPARE(app.find<QListWidget>().item(0)->text(), "Zoo\n2 paires");
        QCOMPARE(levels.list().levels.size(), 1U);
    }

    void theTrashIsErasedOnDemandOrAfterItsTime()
    {
        TestWindow app;
        deleteProfile(app);
        app.openAdults(AdultsTab::Trash);
        app.click("Effacer…");
        app.click("Effacer");
        QVERIFY(app.services().storage.profiles().trashed().empty());
        deleteProfile(app);
        const DeckLibrary decks = addDeck(app);
        decks.remove(decks.decks().at(0).fileVersion, app.services().sessions.today());
        for (int day = 0; day <= TrashExpiry::days; ++day)
            app.startNextDay();
        app.openAdults(AdultsTab::Trash);
        QCOMPARE(app.find<QListWidget>().item(1)->text(), "Zoo\nPaquet de Memory, encore 23 jours");
        app.find<QListWidget>().setCurrentRow(1);
        app.click("Effacer…");
        QVERIFY(app.text().contains("gardent leur date, leur score et leurs étoiles"));
        app.click("Annuler");
        for (int launch = 0; launch < TrashExpiry::days; ++launch) {
            app.startNextDay();
            app.window().tidyUp();
        }
        QCOMPARE(app.services().storage.profiles().trashed().size(), 0U);
        QCOMPARE(decks.trashed().size(), 0U);
    }
};

RECRE_TEST(AdultTest)
#include "AdultTest.moc"
