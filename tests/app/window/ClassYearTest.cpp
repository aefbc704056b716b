#include "core/cartable/Archive.h"
#include "core/games/proximity/Proximity.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace recre;
using namespace recre::test;

namespace {

QString pupilsOf(const TestWindow& app)
{
    QStringList names;
    for (const Profile& profile : app.services().profiles.all())
        names << profile.name;
    names.removeAll("Renard");
    names.sort();
    return names.join(' ');
}

void waitForExchanges(const TestWindow& app)
{
    TestWindow::settle();
    QTRY_VERIFY(!app.window().exchanges().isBusy());
}

void shareFolder(const TestWindow& app, const QString& folder)
{
    app.openAdults(AdultsTab::Computers);
    app.click("Choisir le dossier…");
    app.chooseFile(folder);
    waitForExchanges(app);
    app.click("Accueil");
}

void typeList(const TestWindow& app, const QString& names)
{
    app.openAdults(AdultsTab::People, "Liste de la classe…");
    app.find<QPlainTextEdit>().setPlainText(names);
}

/// The titles of the groups that the dialog's tree shows.
QString groupsOf(const TestWindow& app)
{
    const auto& tree = app.find<QTreeWidget>();
    QStringList titles;
    for (int row = 0; row < tree.topLevelItemCount(); ++row) {
        if (!tree.topLevelItem(row)->isHidden())
            titles << tree.topLevelItem(row)->text(0);
    }
    return titles.join(", ");
}

} // namespace

class ClassYearTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewFollowsTheListAsItIsEdited()
    {
        const TestWindow app;
        typeList(app, "Martin Léa\nRoy Tom");
        QCOMPARE(groupsOf(app), "À ajouter (2)");
        app.find<QPlainTextEdit>().appendPlainText("Blanc Ali\nDurand Zoé");
        QCOMPARE(groupsOf(app), "À ajouter (4)");
        app.find<QCheckBox>().click();
        app.click("Enregistrer");
        QCOMPARE(pupilsOf(app), "Ali Léa Tom Zoé");
        QCOMPARE(app.services().profiles.all().size(), 4U);

        typeList(app, "MARTIN Léa\nROY Thom\nBLANC Ali\nNOËL Eva");
        TestWindow::settle();
        QCOMPARE(groupsOf(app), "Absents de la liste (2), À ajouter (2), Déjà là (2)");
        app.find<QComboBox>("Tom Roy").setCurrentText("c’est Thom ROY");
        app.find<QComboBox>("Zoé Durand").setCurrentText("retirer partout");
        QCOMPARE(groupsOf(app), "Absents de la liste (2), À ajouter (1), Déjà là (3)");
        app.click("Enregistrer");
        QCOMPARE(pupilsOf(app), "Ali Eva Léa Thom");
    }

    void aYearPassesThroughTheSharedFolder()
    {
        const QTemporaryDir key;
        TestWindow teacher;
        typeList(teacher, "MARTIN Léa\nROY Tom");
        teacher.click("Enregistrer");
        shareFolder(teacher, key.path());
        {
            const TestWindow pupils;
            shareFolder(pupils, key.path());
            QCOMPARE(pupilsOf(pupils), "Léa Tom");
            pupils.services().profiles.switchTo(pupils.services().profiles.all().back().id);
            pupils.play(proximity::game().setupFor({.shape = {.size = {5, 5}}}));
            waitForExchanges(pupils);
            pupils.solve();
            waitForExchanges(pupils);

            teacher.window().exchanges().request();
            waitForExchanges(teacher);
            teacher.openAdults(AdultsTab::People, "Fin d’année…");
            teacher.click("Enregistrer et retirer…");
            teacher.chooseFile(key.filePath("année.cartable"));
            QTRY_COMPARE(pupilsOf(teacher), "");
            waitForExchanges(teacher);
            QCOMPARE(cartable::Archive::read(key.filePath("année.cartable")).players.resultCount, 1);

            pupils.window().exchanges().request();
            waitForExchanges(pupils);
            QCOMPARE(pupilsOf(pupils), "");
            QCOMPARE(pupils.window().currentPage()->game(), nullptr);
            QVERIFY2(pupils.text().contains("de tous les ordinateurs"), qPrintable(pupils.text()));
        }
        teacher.relaunch();
        teacher.window().tidyUp();
        teacher.openAdults(AdultsTab::Computers);
        waitForExchanges(teacher);
        QCOMPARE(teacher.find<QListWidget>().count(), 2);
        teacher.find<QListWidget>().setCurrentRow(1);
        teacher.click("Oublier…");
        teacher.click("Oublier");
        waitForExchanges(teacher);
        QCOMPARE(teacher.find<QListWidget>().count(), 1);
    }
};

RECRE_TEST(ClassYearTest)
#include "ClassYearTest.moc"
