#include "core/cartable/ExportSelection.h"
#include "core/games/proximity/Proximity.h"
#include "core/play/Files.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

#include <algorithm>

using namespace recre;
using namespace recre::test;

namespace {

QString fixture(const QString& name)
{
    return RECRE_SOURCE_DIR "/tests/fixtures/" + name;
}

QTreeWidgetItem& lineOf(const TestWindow& app, const QString& start)
{
    const auto found = app.find<QTreeWidget>().findItems(start, Qt::MatchStartsWith | Qt::MatchRecursive);
    if (found.isEmpty())
        throw std::runtime_error("no line starts with " + start.toStdString());
    return *found.front();
}

ProfileId idOf(const TestWindow& app, const QString& name)
{
    const std::vector<Profile>& profiles = app.services().profiles.all();
    return profiles.at(std::ranges::find(profiles, name, &Profile::name) - profiles.begin()).id;
}

void winAs(const TestWindow& app, const QString& name)
{
    app.services().profiles.switchTo(idOf(app, name));
    app.play(proximity::game().setupFor({.shape = {.size = {5, 5}}}));
    app.solve();
}

void saveAs(const TestWindow& app, const QString& path)
{
    app.click("Enregistrer…");
    app.chooseFile(path);
}

} // namespace

class CartableTest : public QObject {
    Q_OBJECT

private slots:
    void aClassIsSentOutAndItsResultsGathered()
    {
        const QTemporaryDir stick;
        const QString gathered = stick.filePath("poste.cartable");
        {
            const TestWindow pupils;
            pupils.openAdults(AdultsTab::People, "Liste de la classe…");
            pupils.click("Ouvrir une liste…");
            pupils.chooseFile(pupils.writeFile("classe.csv", "Nom;Pr\xE9nom\r\nRoy;Tom\r\nMartin;L\xE9"
                                                             "a\r\n"));
            QCOMPARE(pupils.find<QPlainTextEdit>().toPlainText(), "Tom Roy\nLéa Martin");
            QVERIFY2(pupils.text().contains("Windows-1252"), qPrintable(pupils.text()));
            QCOMPARE(lineOf(pupils, "À ajouter").text(0), "À ajouter (2)");
            pupils.click("Enregistrer");
            QCOMPARE(&pupils.front(), &pupils.window());
            winAs(pupils, "Léa");
            winAs(pupils, "Tom");
            pupils.openAdults(AdultsTab::Computers, "Préparer un cartable…");
            lineOf(pupils, "Profils").setCheckState(0, Qt::Unchecked);
            pupils.click("Enregistrer…");
            QVERIFY(pupils.text().contains("Cochez au moins"));
            lineOf(pupils, "Léa").setCheckState(0, Qt::Checked);
            saveAs(pupils, gathered);
            QVERIFY2(pupils.banner().contains("1 profil et 1 résultat"), qPrintable(pupils.banner()));
        }

        const TestWindow teacher;
        teacher.openAdults(AdultsTab::People, "Liste de la classe…");
        teacher.click("Enregistrer");
        QVERIFY(teacher.text().contains("aucun nom"));
        teacher.find<QPlainTextEdit>().setPlainText("Léa Martin\nTom Roy");
        teacher.click("Enregistrer");
        teacher.drop(gathered);
        QCOMPARE(lineOf(teacher, "Profils").childCount(), 1);
        QCOMPARE(teacher.services().storage.standings().tally({}, "proximity").played, 0);
        teacher.click("Ajouter");
        QVERIFY2(teacher.banner().startsWith("Récré a ajouté 1 résultat."), qPrintable(teacher.banner()));
        QCOMPARE(teacher.services().storage.standings().tally(idOf(teacher, "Léa"), "proximity").won, 1);

        teacher.openAdults(AdultsTab::Computers, "Ouvrir un cartable…");
        teacher.chooseFile(gathered);
        QVERIFY(teacher.text().contains("Tout est déjà"));
        QVERIFY(!teacher.shows("Ajouter"));
    }

    void aNamesakeIsAnotherPersonUnlessTicked()
    {
        const TestWindow app;
        app.services().profiles.add("Léa", "owl");
        app.services().profiles.add("Tom", "owl");
        // Whatever its suffix.
        app.drop(app.writeFile("pièce jointe.zip", Files::read(fixture("cartables/format-1.cartable"), 1)));
        QVERIFY(lineOf(app, "Léa").text(1).contains("Léa 2"));
        lineOf(app, "Tom").setCheckState(0, Qt::Checked);
        app.click("Ajouter");
        QVERIFY2(app.banner().contains("Léa 2"), qPrintable(app.banner()));
        QVERIFY(!app.banner().contains("Tom 2"));
        QCOMPARE(app.services().storage.standings().tally(idOf(app, "Léa"), "morpion").played, 0);
        QCOMPARE(app.services().storage.standings().tally(idOf(app, "Tom"), "morpion").played, 1);
    }

    void aCutCartableIsRefused()
    {
        const TestWindow app;
        app.drop(app.writeFile("coupé.cartable", Files::read(fixture("cartables/format-1.cartable"), 1).chopped(99)));
        QVERIFY2(app.banner().contains("coupé.cartable"), qPrintable(app.banner()));
        QVERIFY2(app.banner().contains("tronqué"), qPrintable(app.banner()));
        QCOMPARE(&app.front(), &app.window());
    }

    void whatAFileHoldsIsKeptInOneClick_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("button");
        QTest::newRow("deck") << "decks/v1/9f46c920-76f1-441a-b2c4-33a3cabe923e.json"
                              << "Garder ce paquet";
        QTest::newRow("game") << "games/memory-own.recre"
                              << "Garder ce paquet";
        QTest::newRow("level") << "levels/5d0c7a52-93be-4f61-8a27-c1e4b6f09d38.json"
                               << "Garder ce niveau";
    }

    void whatAFileHoldsIsKeptInOneClick()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, button);
        const TestWindow app;
        app.drop(fixture(file));
        QTRY_VERIFY(app.shows(button));
        app.click(button);
        QVERIFY2(app.text().contains("est maintenant dans"), qPrintable(app.text()));
        QVERIFY(!app.shows(button));
        const auto kept = cartable::ExportSelection::of(app.services().dataFolder);
        QCOMPARE(kept.decks.size() + kept.levels.size(), 1);
        app.drop(fixture(file));
        QTRY_VERIFY(!app.shows("keepBanner"));
    }

    void missingPhotosAreToldUntilTheirCartableComes()
    {
        const TestWindow app;
        app.drop(fixture("decks/v1/697ba614-629b-45ac-8dbe-4e190c70f8c2.json"));
        QVERIFY2(app.text().contains("Il manque 2 photos"), qPrintable(app.text()));
        QVERIFY(!app.shows("Garder ce paquet"));
        app.drop(fixture("cartables/format-1.cartable"));
        app.click("Ajouter");
        app.drop(fixture("decks/v1/697ba614-629b-45ac-8dbe-4e190c70f8c2.json"));
        QVERIFY(!app.shows("keepBanner"));
    }
};

RECRE_TEST(CartableTest)
#include "CartableTest.moc"
