#include "core/decks/DeckLibrary.h"
#include "core/family/AdultCode.h"
#include "core/games/memory/Memory.h"
#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/editing/LevelLibrary.h"
#include "core/play/Files.h"
#include "core/trash/TrashExpiry.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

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
    app.services().navigator.setUp(memory::game());
    TestWindow::settle();
    return library;
}

void deleteProfile(const TestWindow& app)
{
    app.pickFrom("profile", "Supprimer ce profil…");
    app.click("Supprimer");
}

} // namespace

class AdultTest : public QObject {
    Q_OBJECT

private slots:
    void theCodeIsSetAskedForAndRemoved()
    {
        TestWindow app;
        app.triggerMenu("Code adulte…");
        QVERIFY2(app.text().contains("élève décidé"), qPrintable(app.text()));
        QVERIFY2(app.text().contains("code-adulte"), qPrintable(app.text()));
        chooseCode(app, "12", "12");
        QVERIFY(app.text().contains("caractères"));
        chooseCode(app, "élan", "elan");
        QVERIFY(app.text().contains("différents"));
        chooseCode(app, "élan", "élan");
        QVERIFY(!Files::read(AdultCode(app.services().dataFolder).path(), 1).contains("lan"));

        app.relaunch();
        app.triggerMenu("Réglages…");
        typeCode(app, "elan");
        QVERIFY(app.shows("problem"));
        QVERIFY(!app.shows("Langue"));
        typeCode(app, "élan");
        QVERIFY(app.shows("Langue"));
        app.click("Fermer");

        app.triggerMenu("Code adulte…");
        typeCode(app, "élan");
        app.click("Retirer le code");
        app.triggerMenu("Réglages…");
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
        app.pickFrom("profile", "Supprimer ce profil…");
        QVERIFY(isGuarded());
        app.triggerMenu("Corbeille…");
        QVERIFY(isGuarded());
        app.drop(app.writeFile("mots.csv", "a;b\nc;d\n"));
        QVERIFY(isGuarded());
        app.drop(RECRE_SOURCE_DIR "/tests/fixtures/cartables/format-1.cartable");
        QVERIFY(isGuarded());
        app.triggerMenu("Liste de la classe…");
        QVERIFY(isGuarded());
        app.drop(RECRE_SOURCE_DIR "/tests/fixtures/games/memory-own.recre");
        app.click("Garder ce paquet");
        QVERIFY(isGuarded());
        app.window().router().goHome();
        addDeck(app);
        for (const char* button : {"Supprimer « Zoo »", "Modifier ou renommer « Zoo »", "Mes paires…", "Mes photos…"}) {
            app.click(button);
            QVERIFY2(isGuarded(), button);
        }

        app.triggerMenu("Réglages…");
        app.click("Code oublié ?");
        QVERIFY(app.text().contains("code-adulte"));
        QVERIFY(QFile::remove(code.path()));
        typeCode(app, {});
        QVERIFY(app.shows("Langue"));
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
        app.triggerMenu("Corbeille…");
        QCOMPARE(app.find<QListWidget>().item(0)->text(), "Renard\nProfil, dernier jour");
        app.click("Récupérer");
        // The unused profile that took its place gives way.
        QCOMPARE(app.services().profiles.all().size(), 1U);
        app.click("Fermer");
        app.services().profiles.switchTo(id);
        app.click("memory");
        QVERIFY(app.model().moveCount() > 0);
    }

    void aDeckAndALevelComeBackToThePageOnShow()
    {
        const TestWindow app;
        const snake::LevelLibrary levels(app.services().dataFolder);
        levels.fileStore().remove(levels.save(snake::shippedLevels().front().level));
        addDeck(app);
        app.click("Supprimer « Zoo »");
        app.click("Supprimer");
        QVERIFY(!app.shows("Zoo"));
        app.triggerMenu("Corbeille…");
        app.find<QListWidget>().selectAll();
        app.click("Récupérer");
        QVERIFY(!app.find<QAbstractButton>("Récupérer").isEnabled());
        app.click("Fermer");
        QVERIFY(app.shows("Zoo"));
        QCOMPARE(levels.list().levels.size(), 1U);
    }

    void theTrashIsErasedOnDemandOrAfterItsTime()
    {
        TestWindow app;
        deleteProfile(app);
        app.triggerMenu("Corbeille…");
        app.click("Effacer…");
        app.click("Effacer");
        QVERIFY(app.services().storage.profiles().trashed().empty());
        app.click("Fermer");

        deleteProfile(app);
        const DeckLibrary decks = addDeck(app);
        decks.remove(decks.decks().at(0).fileVersion, app.services().sessions.today());
        for (int day = 0; day <= TrashExpiry::days; ++day)
            app.startNextDay();
        app.triggerMenu("Corbeille…");
        QCOMPARE(app.find<QListWidget>().item(1)->text(), "Zoo\nPaquet de Memory, encore 5 jours d’utilisation");
        app.find<QListWidget>().setCurrentRow(1);
        app.click("Effacer…");
        QVERIFY(app.text().contains("gardent leur date, leur score et leurs étoiles"));
        app.click("Annuler");
        for (int launch = 0; launch < TrashExpiry::launches; ++launch) {
            app.startNextDay();
            app.window().tidyUp();
        }
        QCOMPARE(app.services().storage.profiles().trashed().size(), 0U);
        QCOMPARE(decks.trashed().size(), 0U);
    }
};

RECRE_TEST(AdultTest)
#include "AdultTest.moc"
