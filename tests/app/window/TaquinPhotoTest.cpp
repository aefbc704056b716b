#include "app/games/taquin/FramingView.h"
#include "app/games/taquin/PhotoDialog.h"
#include "core/cartable/ExportSelection.h"
#include "core/cartable/Merger.h"
#include "core/decks/DeckLibrary.h"
#include "core/family/AdultCode.h"
#include "core/games/SavedGame.h"
#include "core/games/taquin/Model.h"
#include "core/games/taquin/Taquin.h"
#include "tests/app/photos/TestPictures.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QComboBox>
#include <QLineEdit>
#include <QProcess>
#include <QSignalSpy>
#include <QSlider>

using namespace recre;
using namespace recre::taquin;
using namespace recre::test;

namespace {

DeckLibrary puzzleLibraryOf(const TestWindow& app)
{
    return DeckLibrary(decksFolder(app.services()));
}

QString writePortrait(const TestWindow& app, const QString& name)
{
    return app.writeFile(name, pictures::encode(pictures::quarters({300, 400})));
}

FramingView& waitForFraming(const TestWindow& app)
{
    if (!QTest::qWaitFor([&app] { return app.find<QAbstractButton>("Jouer").isEnabled(); }, 30'000))
        throw std::runtime_error("the photo did not open");
    return app.find<FramingView>();
}

/// Leaves the dialog for the game, on the smallest board.
void playFramed(const TestWindow& app)
{
    waitForFraming(app);
    app.find<QComboBox>("Taille").setCurrentIndex(0);
    app.click("Jouer");
    if (!QTest::qWaitFor([&app] { return &app.front() == &app.window(); }, 30'000))
        throw std::runtime_error("the photo was not stored");
    TestWindow::settle();
}

TileStyle lookInPlay(const TestWindow& app)
{
    return app.modelAs<Model>().options().look;
}

/// Another process reads them: closing the database's file here would release SQLite's locks.
bool anyFileHolds(const TestWindow& app, const QStringList& words)
{
    return QProcess::execute("grep", {"-rqaF", "-e", words.join('\n'), app.services().dataFolder}) != 1;
}

} // namespace

class TaquinPhotoTest : public QObject {
    Q_OBJECT

private slots:
    void theTileOpensAPhotoThatStaysForNextTime()
    {
        TestWindow app;
        app.setUp("taquin");
        app.click("Ma photo…");
        const QString original = writePortrait(app, "Mamie_au_jardin.jpg");
        app.chooseFile(original);
        QCOMPARE(app.find<QLineEdit>("Nom").text(), "Mamie au jardin");
        playFramed(app);
        QCOMPARE(app.modelAs<Model>().size(), (GridSize{3, 2}));
        QVERIFY(game().variant(app.model().setup()).name.startsWith("Mamie au jardin"));
        const QString hash = lookInPlay(app).photo;
        QCOMPARE(QImage(puzzleLibraryOf(app).photoPath(hash)).size(), QSize(300, 300));
        QVERIFY(puzzleLibraryOf(app).decks().empty());

        QVERIFY(QFile::remove(original));
        app.relaunch();
        app.window().tidyUp();
        app.setUp("taquin");
        QVERIFY(app.find<QAbstractButton>("Mamie au jardin").isChecked());
        QVERIFY(QFile::exists(puzzleLibraryOf(app).photoPath(hash)));
    }

    void camerasNamesAreNumberedAndALargeSquareIsReduced()
    {
        const TestWindow app;
        app.drop(writePortrait(app, "IMG_0001.jpg"));
        playFramed(app);
        QCOMPARE(Taquin::nameOf(lookInPlay(app)), "Ma photo 1");
        app.drop(app.writeFile("PXL_20260314.txt", pictures::flatJpeg({2800, 2100}, {true})));
        playFramed(app);
        QCOMPARE(Taquin::nameOf(lookInPlay(app)), "Ma photo 2");
        QCOMPARE(QImage(puzzleLibraryOf(app).photoPath(lookInPlay(app).photo)).width(), PhotoDialog::maxSide);
    }

    void theMouseAndTheSliderChooseWhatIsKept()
    {
        const TestWindow app;
        app.drop(writePortrait(app, "a.jpg"));
        FramingView& view = waitForFraming(app);
        app.find<QSlider>("Zoom").setValue(300);
        const QPoint centre = view.rect().center();
        QTest::mousePress(&view, Qt::LeftButton, {}, centre);
        QTest::mouseMove(&view, view.rect().bottomRight());
        QTest::mouseRelease(&view, Qt::LeftButton, {}, view.rect().bottomRight());
        QCOMPARE(view.square().pixels().right(), 299);
        QWheelEvent wheel(centre, view.mapToGlobal(centre), {}, {0, 1200}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &wheel);
        QCOMPARE(app.find<QSlider>("Zoom").value(), 400);
        playFramed(app);
        const QImage stored(puzzleLibraryOf(app).photoPath(lookInPlay(app).photo));
        QCOMPARE(stored.size(), QSize(75, 75));
        QVERIFY(pictures::isNear(stored.pixelColor(2, 2), Qt::yellow));
    }

    void keysAndFingersMoveAndZoomTheSquare()
    {
        const TestWindow app;
        app.drop(writePortrait(app, "Léo.jpg"));
        FramingView& view = waitForFraming(app);
        app.heard();
        QTest::keyClick(&view, Qt::Key_Down);
        QCOMPARE(view.square().pixels(), QRect(0, 25, 300, 300));
        QVERIFY(app.heard().contains("44"));
        QTest::keyClick(&view, Qt::Key_Plus);
        QVERIFY(app.heard().contains("110"));

        static QPointingDevice* const screen = QTest::createTouchDevice();
        const QPoint centre = view.rect().center();
        const QPoint reach(60, 0);
        QTest::touchEvent(&view, screen).press(0, centre - reach).press(1, centre + reach);
        QTest::touchEvent(&view, screen).move(0, centre - reach / 2).move(1, centre + reach / 2);
        QTest::touchEvent(&view, screen).release(0, centre - reach / 2).release(1, centre + reach / 2);
        QCOMPARE(app.find<QSlider>("Zoom").value(), 220);
        QTest::touchEvent(&view, screen).press(0, centre);
        QTest::touchEvent(&view, screen).move(0, {centre.x(), 1});
        QTest::touchEvent(&view, screen).release(0, {centre.x(), 1});
        QCOMPARE(view.square().pixels().top(), 0);
    }

    void whatDoesNotOpenIsRefusedAndNothingIsKept()
    {
        const TestWindow app;
        const QSignalSpy refusals(&app.window().router(), &Router::fileRefused);
        app.drop(app.writeFile("film.mp4", "....ftypisom...."));
        QVERIFY(app.banner().contains("vidéo"));
        app.drop(app.writeFile("moitié.jpg", pictures::encode(pictures::noise(1)).chopped(3000)));
        QTRY_COMPARE(refusals.size(), 2);
        TestWindow::settle();
        QVERIFY(app.banner().contains("tronqué"));

        app.drop(writePortrait(app, "Léo.jpg"));
        waitForFraming(app);
        app.find<QLineEdit>("Nom").setText(" ");
        app.click("Jouer");
        QVERIFY(app.text().contains("Donnez un nom"));
        app.click("Annuler");
        QVERIFY(!QFileInfo::exists(puzzleLibraryOf(app).photoFolder()));

        AdultCode(app.services().dataFolder).set("1234", "1234");
        app.drop(app.pathOf("Léo.jpg"));
        QVERIFY(app.shows("Code") && !app.shows("Cadrage"));
    }

    void aPhotoIsRenamedDeletedRestoredAndErased()
    {
        const TestWindow app;
        app.drop(writePortrait(app, "Zéphyrine.jpg"));
        playFramed(app);
        const QString hash = lookInPlay(app).photo;
        app.solve();
        app.services().navigator.goHome();
        app.begin("taquin");
        app.services().navigator.setUp(game());
        app.click("Renommer la photo…");
        app.find<QLineEdit>("Nom").setText("Aglaé");
        app.click("Renommer");
        QVERIFY(app.find<QAbstractButton>("Aglaé").isChecked() && app.shows("Reprendre"));
        QVERIFY(app.services().storage.results().csv().contains("Aglaé"));

        const auto remove = [&app] {
            app.click("Supprimer la photo…");
            app.click("Supprimer");
        };
        remove();
        QVERIFY(!app.shows("Aglaé") && !app.shows("Supprimer la photo…"));
        QVERIFY(app.services().storage.results().replay(ResultId{1}));
        app.openAdults(AdultsTab::Trash, "Récupérer");
        QVERIFY(QFile::exists(puzzleLibraryOf(app).photoPath(hash)));
        app.services().navigator.setUp(game());
        TestWindow::settle();
        QVERIFY(app.find<QAbstractButton>("Aglaé").isChecked());

        remove();
        QVERIFY(anyFileHolds(app, {hash}));
        app.openAdults(AdultsTab::Trash, "Effacer…");
        app.click("Effacer");
        QVERIFY(!anyFileHolds(app, {hash, "Aglaé", "Zéphyrine"}));
        QVERIFY(QDir(puzzleLibraryOf(app).photoFolder()).isEmpty());
        QVERIFY(app.services().storage.results().csv().contains("Photo effacée"));
    }

    void aCartableCarriesThePhotoAndASavedGameDoesNot()
    {
        QTemporaryDir elsewhere;
        cartable::Cartable carried;
        Deck puzzle;
        {
            const TestWindow app;
            app.drop(writePortrait(app, "Mamie.jpg"));
            playFramed(app);
            puzzle = lookInPlay(app).puzzle.value();
            SavedGame::save(app.model().record(), elsewhere.filePath("partie.recre"));
            carried = cartable::ExportSelection::of(app.services().dataFolder, app.services().storage.reader()).pack();
        }
        const TestWindow app;
        app.drop(elsewhere.filePath("partie.recre"));
        QTRY_VERIFY(app.text().contains("n’est pas sur cet ordinateur"));
        cartable::merge(carried, app.services().dataFolder);
        QCOMPARE(puzzleLibraryOf(app).puzzles().at(0).deck, puzzle);
        QVERIFY(QFile::exists(puzzleLibraryOf(app).photoPath(puzzle.photos.front())));
    }
};

RECRE_TEST(TaquinPhotoTest)
#include "TaquinPhotoTest.moc"
