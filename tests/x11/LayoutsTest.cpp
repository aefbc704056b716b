#include "app/kit/input/Keycaps.h"
#include "core/games/snake/Model.h"
#include "core/games/snake/SnakeGame.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"
#include "tests/x11/RealKeys.h"

#include <QProcess>

using namespace recre;
using namespace recre::test;

namespace {

const QString azerty = "haut Z, bas S, gauche Q, droite D";
const QString qwerty = "haut W, bas S, gauche A, droite D";

QString keycaps(const TestWindow& app)
{
    return app.find<Keycaps>().accessibleName().section(". ", 1);
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void theSamePlacesSteerAndShowTheirOwnLabels_data()
    {
        QTest::addColumn<QString>("layouts");
        QTest::addColumn<bool>("isSwitched");
        QTest::addColumn<QString>("labels");
        QTest::newRow("AZERTY") << "fr" << false << azerty;
        QTest::newRow("QWERTY") << "us" << false << qwerty;
        QTest::newRow("the first of two") << "us,fr" << false << qwerty;
        QTest::newRow("the second of two") << "us,fr" << true << azerty;
    }

    void theSamePlacesSteerAndShowTheirOwnLabels()
    {
        QFETCH(QString, layouts);
        QFETCH(bool, isSwitched);
        QFETCH(QString, labels);
        // The server gives its test keyboard the layout only once it has been used.
        pressAt({Place::Shift});
        QCOMPARE(QProcess::execute("setxkbmap", {"-option", "grp:caps_toggle", layouts}), 0);
        if (isSwitched)
            pressAt({Place::CapsLock});
        const TestWindow app;
        app.window().router().playDeal(snake::game().classic());
        QCOMPARE(keycaps(app), labels);

        // Keys arrive in order, so once the second has acted the first has been seen.
        pressAt({Place::Z, Place::S});
        QTRY_VERIFY(app.model().moveCount() > 0);
        QCOMPARE(app.modelAs<snake::Model>().world().snakes().front().heading, Direction::Down);

        app.window().currentPage()->run(Command::Restart);
        pressAt({Place::W});
        QTRY_VERIFY(app.model().moveCount() > 0);
        QCOMPARE(app.modelAs<snake::Model>().world().snakes().front().heading, Direction::Up);
        if (isSwitched) {
            pressAt({Place::CapsLock, Place::A});
            QTRY_COMPARE(keycaps(app), qwerty);
        }
    }
};

RECRE_TEST(LayoutsTest)
#include "LayoutsTest.moc"
