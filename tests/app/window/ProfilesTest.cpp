#include "app/pages/profiles/FaceButton.h"
#include "core/games/proximity/Proximity.h"
#include "core/play/Files.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

using namespace recre;
using namespace recre::test;

namespace {

void enterName(const TestWindow& app, const QString& name)
{
    app.find<QLineEdit>().setText(name);
    app.press(Qt::Key_Return);
}

/// The new person is then alone at the computer.
void addProfile(const TestWindow& app, const QString& name)
{
    app.services().profiles.switchTo(app.services().profiles.add(name, "owl"));
    TestWindow::settle();
}

void winAndGoHome(const TestWindow& app)
{
    app.play(proximity::game().setupFor({.shape = {.size = {5, 5}}}));
    app.solve();
    app.press(Qt::Key_Escape);
}

} // namespace

class ProfilesTest : public QObject {
    Q_OBJECT

private slots:
    void eachProfileHasItsOwnGames()
    {
        TestWindow app;
        const QString first = app.services().profiles.current().name;
        app.begin("proximity");
        const QUuid game = app.model().record().id;
        app.press(Qt::Key_Escape);

        addProfile(app, "Zoé");
        QVERIFY(!app.text().contains("Reprendre"));
        app.click("proximity");
        QCOMPARE(app.model().moveCount(), 0);

        app.relaunch();
        QCOMPARE(app.services().profiles.current().name, "Zoé");
        app.click(first);
        app.click("Zoé");
        app.click("proximity");
        QCOMPARE(app.model().record().id, game);
    }

    void twoProfilesShareAGameAndEachFindsItsWins()
    {
        TestWindow app;
        addProfile(app, "Zoé");
        app.window().router().play(variantOf("morpion", "person person"));
        QVERIFY(app.shows("Zoé"));
        QVERIFY(app.shows("Invité"));
        app.pickFrom("seat2", "Renard");
        QVERIFY(!app.shows("Invité"));
        for (const Cell cell : {Cell{0, 1}, Cell{0, 0}, Cell{1, 1}, Cell{1, 0}, Cell{2, 2}, Cell{2, 0}})
            app.clickCell(cell);
        QVERIFY(app.text().contains("Renard gagne"));
        app.click("Revanche");
        QVERIFY(app.heard().contains("Renard, à vous de jouer"));
        app.clickCell({1, 1});

        app.relaunch();
        app.click("morpion");
        QCOMPARE(app.model().moveCount(), 1);
        QCOMPARE(app.find<QWidget>("Renard").accessibleDescription(), "1 victoire");
        app.pickFrom("seat1", "Échanger les places");
        QCOMPARE(app.find<QWidget>("seat1").accessibleName(), "Zoé");
        app.press(Qt::Key_Escape);
        app.click("Zoé");
        QVERIFY(app.text().contains("1 victoire"));
    }

    void everyGameShowsWhoPlays()
    {
        const TestWindow app({800, 560});
        for (const Game* game : catalogue()) {
            app.play(game->classic());
            QCOMPARE(app.find<QWidget>("seat1").accessibleName(), "Renard");
        }
    }

    void aProfileDeletedInAnotherWindowIsTold()
    {
        const TestWindow app;
        addProfile(app, "Zoé");
        Storage(app.pathOf("data")).profiles().moveToTrash(app.services().profiles.current().id);
        app.window().router().goHome();
        const QString message = app.find<Banner>("lastingBanner").message();
        QVERIFY(message.contains("Zoé"));
        QVERIFY(message.contains("Renard"));
    }

    void aDeletedProfileIsNotThePlayerOfTheNextLaunch()
    {
        TestWindow app;
        addProfile(app, "Zoé");
        const ProfileId zoe = app.services().profiles.current().id;
        app.services().profiles.remove(zoe);
        app.services().storage.profiles().restore(zoe);
        app.relaunch();
        QCOMPARE(app.services().profiles.current().name, "Renard");
    }

    void anotherProfilesChallengeIsShownOnlyAfterAWarning()
    {
        TestWindow app;
        app.waitForChallengeOf("proximity");
        app.click("challenge");
        app.solve();
        app.press(Qt::Key_Escape);
        addProfile(app, "Zoé");
        app.click("Notre famille");
        app.click("Tous les résultats");
        app.click("Revoir la partie (Renard)");
        QVERIFY(app.shows("notice"));
        QVERIFY(app.shows("Lecture"));
        QVERIFY(app.shows("Renard"));
        app.press(Qt::Key_Right);
        app.window().router().openChallenge();
        QVERIFY(app.model().record().assisted);
    }

    void anEmptyOrTakenNameIsRefused()
    {
        const TestWindow app;
        addProfile(app, "Zoé");
        app.click("Ajouter quelqu’un");
        for (const QString name : {"  ", " zoé"}) {
            enterName(app, name);
            QVERIFY(app.shows("problem"));
        }
        app.press(Qt::Key_Escape);
        QCOMPARE(app.services().profiles.all().size(), 2U);
    }

    void aNameIsShownAsItWasTyped()
    {
        const TestWindow app;
        const QString name = "<b>&x";
        app.openAdults(AdultsTab::People, "Modifier…");
        enterName(app, name);
        app.click("Accueil");
        QCOMPARE(app.find<FaceButton>("<b>x").content().title, name);

        winAndGoHome(app);
        app.click("Notre famille");
        app.click("Tous les résultats");
        app.click("Médailles");
        QList<QLabel*> labels = app.all<QLabel>();
        labels.removeIf([&name](const QLabel* label) { return !label->text().contains(name); });
        QVERIFY(!labels.isEmpty());
        for (const QLabel* label : labels) {
            QCOMPARE_EQ(label->textFormat(), Qt::PlainText);
            QCOMPARE_EQ(label->buddy(), nullptr);
        }
    }

    void aProfileIsDeletedOnlyAfterConfirmation()
    {
        const TestWindow app;
        app.begin("memory");
        app.press(Qt::Key_Escape);
        app.openAdults(AdultsTab::People, "Supprimer…");
        app.press(Qt::Key_Return);
        app.click("Accueil");
        QVERIFY(app.text().contains("Reprendre"));

        app.openAdults(AdultsTab::People, "Supprimer…");
        app.click("Supprimer");
        app.click("Accueil");
        QVERIFY(!app.text().contains("Reprendre"));
        app.click("memory");
        QCOMPARE(app.model().moveCount(), 0);
    }

    void theRecordsShowTheFamilyWithItsReplays()
    {
        const TestWindow app;
        const QString first = app.services().profiles.current().name;
        winAndGoHome(app);
        addProfile(app, "Zoé");
        winAndGoHome(app);
        app.click("Notre famille");
        app.click("Tous les résultats");
        app.click("Médailles");
        const Page* records = app.window().currentPage();
        QVERIFY(app.shows(first));
        QVERIFY(app.shows("Zoé"));

        app.click("Revoir la partie (Zoé)");
        QCOMPARE(app.presenter().session().mode(), GameSession::Mode::Replay);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.window().currentPage(), records);
        app.click("Pong");
        QVERIFY(!app.shows("Revoir la partie (Zoé)"));
        QVERIFY(!app.shows(first));
    }

    void theResultsAreExportedWithNamesAsText()
    {
        const TestWindow app;
        addProfile(app, "=1+1");
        winAndGoHome(app);
        app.openAdults(AdultsTab::FollowUp);
        app.pickFrom("Tableur", "Les résultats de tous les jeux…");
        app.chooseFile(app.pathOf("famille"));
        QVERIFY(app.banner().contains("famille.csv"));

        const QStringList lines = Files::decodeText(Files::read(app.pathOf("famille.csv"), 1)).trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines.back().contains("=1+1"));
        QVERIFY(lines.back().contains("Proximity"));
        QVERIFY(!lines.back().contains(QRegularExpression("(^|;)\"?=")));
    }
};

RECRE_TEST(ProfilesTest)
#include "ProfilesTest.moc"
