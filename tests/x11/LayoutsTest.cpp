#include "core/games/snake/Model.h"
#include "core/games/snake/SnakeGame.h"
#include "tests/support/TestWindow.h"

#include <QProcess>
#include <QTest>

using namespace recre;
using namespace recre::test;

namespace {

const QWidget& keycaps(const TestWindow& app)
{
    return app.find<QWidget>("keycaps");
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void theSamePlacesSteerAndShowTheirOwnLabels_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("labels");
        QTest::addColumn<QString>("up");
        QTest::addColumn<QString>("elsewhere");
        QTest::newRow("AZERTY") << "fr"
                                << "haut Z, bas S, gauche Q, droite D"
                                << "z"
                                << "w";
        QTest::newRow("QWERTY") << "us"
                                << "haut W, bas S, gauche A, droite D"
                                << "w"
                                << "z";
    }

    void theSamePlacesSteerAndShowTheirOwnLabels()
    {
        QFETCH(QString, layout);
        QFETCH(QString, labels);
        QFETCH(QString, up);
        QFETCH(QString, elsewhere);
        // The server gives xdotool's keyboard the layout only once it has been used.
        QCOMPARE(QProcess::execute("xdotool", {"key", "shift"}), 0);
        QCOMPARE(QProcess::execute("setxkbmap", {layout}), 0);
        const TestWindow app;
        app.window().launcher().playDeal(snake::game().classic());
        QVERIFY2(keycaps(app).accessibleName().contains(labels), qPrintable(keycaps(app).accessibleName()));

        // Keys arrive in order, so once the second has acted the first has been seen.
        QCOMPARE(QProcess::execute("xdotool", {"key", elsewhere, "s"}), 0);
        const auto& model = dynamic_cast<snake::Model&>(app.model());
        QTRY_VERIFY(model.moveCount() > 0);
        QCOMPARE(model.world().snakes().front().heading, Direction::Down);

        app.window().currentPage()->run(Command::Restart);
        QCOMPARE(QProcess::execute("xdotool", {"key", up}), 0);
        QTRY_VERIFY(app.model().moveCount() > 0);
        QCOMPARE(dynamic_cast<snake::Model&>(app.model()).world().snakes().front().heading, Direction::Up);
    }
};

QTEST_MAIN(LayoutsTest)
#include "LayoutsTest.moc"
