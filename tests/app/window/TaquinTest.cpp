#include "app/games/taquin/Artwork.h"
#include "core/decks/DeckLibrary.h"
#include "core/games/taquin/Model.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

using namespace recre;
using namespace recre::taquin;
using namespace recre::test;

namespace {

Setup position(const QByteArray& tiles)
{
    return variantOf("taquin", {}, "{'size': [3, 3], 'tiles': '" + tiles + "'}");
}

void drag(const TestWindow& app, Cell from, Cell to)
{
    const auto pointOf = [&app](Cell cell) { return app.view().mapFromScene(app.grid().cellRect(cell).center()); };
    QTest::mousePress(app.view().viewport(), Qt::LeftButton, {}, pointOf(from));
    QTest::mouseMove(app.view().viewport(), pointOf(to));
    QTest::mouseRelease(app.view().viewport(), Qt::LeftButton, {}, pointOf(to));
}

/// Plain blue above, and a different shade in each cell of the last row.
QString storeSky(const TestWindow& app)
{
    QImage photo(300, 300, QImage::Format_RGB32);
    photo.fill(Qt::blue);
    QPainter painter(&photo);
    for (int x = 0; x < 3; ++x)
        painter.fillRect(100 * x, 200, 100, 100, QColor(120 * x, 150, 0));
    const Photos photos(decksFolder(app.services()));
    QString hash(64, 'b');
    if (!QDir().mkpath(photos.folder()) || !photo.save(photos.pathOf(hash)))
        throw std::runtime_error("the photo was not saved");
    return hash;
}

} // namespace

class TaquinTest : public QObject {
    Q_OBJECT

private slots:
    void clicksArrowsAndDragsSlide()
    {
        const TestWindow app;
        app.play(position("1,2,3,4,5,6,0,7,8"));
        app.heard();
        app.clickCell({0, 0});
        QCOMPARE(app.heard(), "4 et 1 vers le bas.");
        app.press(Qt::Key_Down);
        QCOMPARE(app.model().cursor(), 1);
        app.press(Qt::Key_Up);
        QCOMPARE(app.model().rows(), (QStringList{"1 2 3", ". 5 6", "4 7 8"}));
        drag(app, {0, 2}, {1, 2});
        QCOMPARE(app.model().cursor(), 2);
        drag(app, {0, 2}, {0, 1});
        drag(app, {2, 2}, {1, 2});
        QVERIFY(app.model().isOver());
        QCOMPARE(app.model().scores().front(), 6);
    }

    void aHintTeachesTheTurnAndGoesOnUntilItIsDone()
    {
        const TestWindow app;
        app.play(position("1,4,2,6,5,3,8,7,0"));
        app.click("Indice");
        const auto tip = [&app] { return app.presenter().texts().tip().text; };
        QVERIFY2(tip().contains("mettez le 2 à la place du 3, et le 3 juste dessous"), qPrintable(tip()));
        QStringList tips;
        for (int moves = 0; moves < 20 && !tip().isEmpty(); ++moves) {
            tips << tip();
            app.clickCell(app.modelAs<Model>().board().placeOf(tip().section(QChar::Nbsp, -1).chopped(1).toInt()));
        }
        QVERIFY(tips.back().startsWith("Tournez"));
        QCOMPARE(app.model().rows().front(), "1 2 3");
    }

    void anAssistedWinSaysWhatItWouldHaveEarned()
    {
        const TestWindow app;
        app.play(findGame("taquin")->gentlest());
        app.click("Indice");
        app.solve();
        QCOMPARE(app.model().performance(0).stars, 1);
        QVERIFY(app.text().contains("ce score vaudrait 3"));
    }

    void piecesThatLookAlikeAreNumbered()
    {
        const TestWindow app;
        const Artwork artwork({TileStyle::Kind::Photo, 0, storeSky(app)}, {3, 3}, Photos(decksFolder(app.services())));
        for (int tile = 1; tile < 9; ++tile)
            QCOMPARE(artwork.showsNumber(tile), tile <= 6);
    }

    void aPhotoIsChosenAndOutlivesItsFile()
    {
        TestWindow app;
        const QString hash = storeSky(app);
        DeckLibrary(decksFolder(app.services()))
            .save({.kind = Deck::Kind::Photos, .ownName = "Ciel", .photos = {hash, QString(64, 'c')}});
        app.setUp("taquin");
        app.click("Ciel 1");
        app.click("Jouer");
        QCOMPARE(app.modelAs<Model>().options().look.photo, hash);
        QCOMPARE(app.model().game().variant(app.model().setup()).key, "4x4/" + hash);
        app.clickCell(app.model().botMove(BotLevel::Hard).cell());
        const QStringList rows = app.model().rows();
        QVERIFY(QFile::remove(Photos(decksFolder(app.services())).pathOf(hash)));
        app.relaunch();
        app.click("taquin");
        QCOMPARE(app.model().rows(), rows);
    }
};

RECRE_TEST(TaquinTest)
#include "TaquinTest.moc"
