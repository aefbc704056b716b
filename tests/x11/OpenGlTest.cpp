#include "core/games/Catalogue.h"
#include "tests/support/TestWindow.h"

#include <QOpenGLWidget>
#include <QScreen>
#include <QTest>

using namespace recre;
using namespace recre::test;

namespace {

/// From the X server, so that what is compared is what a player would see.
QImage boardOnScreen(const TestWindow& app)
{
    QTest::qWait(300);
    const QRect board(app.view().mapToGlobal(QPoint()), app.view().size());
    return app.window().screen()->grabWindow(0).copy(board).toImage();
}

/// The share of pixels that differ by more than antialiasing explains.
double difference(const QImage& a, const QImage& b)
{
    int differing = 0;
    for (const Cell pixel : GridSize{a.width(), a.height()}.cells()) {
        const QRgb first = a.pixel(pixel.x, pixel.y);
        const QRgb second = b.pixel(pixel.x, pixel.y);
        const int gap = std::max({std::abs(qRed(first) - qRed(second)), std::abs(qGreen(first) - qGreen(second)),
                                  std::abs(qBlue(first) - qBlue(second))});
        differing += gap > 64 ? 1 : 0;
    }
    return static_cast<double>(differing) / (a.width() * a.height());
}

} // namespace

class OpenGlTest : public QObject {
    Q_OBJECT

private slots:
    void fallsBackWithAMessage()
    {
        if (qgetenv("QT_XCB_GL_INTEGRATION") != "none")
            QSKIP("It needs OpenGL turned off: CTest runs it so, as x11_opengl_missing.");
        const TestWindow app;
        app.services().preferences.setSettings({.openGl = true});
        app.click("pong");
        QVERIFY(app.banner().contains("OpenGL"));
        QVERIFY(app.all<QOpenGLWidget>().isEmpty());
        QVERIFY(!app.services().preferences.settings().openGl);
        app.press(Qt::Key_Up);
        QTRY_VERIFY(app.model().moveCount() > 0);
    }

    void drawsTheSamePicture_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("snake") << "snake";
        QTest::newRow("pong") << "pong";
    }

    void drawsTheSamePicture()
    {
        QFETCH(QString, game);
        const TestWindow app;
        Setup setup = findGame(game)->classic();
        if (game == "snake")
            findGame(game)->set(setup, "shipped", 121);
        app.window().launcher().playDeal(setup);
        QVERIFY(app.all<QOpenGLWidget>().isEmpty());
        const QImage usual = boardOnScreen(app);

        Settings settings;
        settings.openGl = true;
        app.services().preferences.setSettings(settings);
        const QImage accelerated = boardOnScreen(app);
        QVERIFY(app.find<QOpenGLWidget>().isValid());
        QCOMPARE(accelerated.size(), usual.size());

        // The same measure must tell the picture from its mirror image.
        QVERIFY2(difference(usual, accelerated) < 0.002,
                 QByteArray::number(difference(usual, accelerated)).constData());
        QVERIFY(difference(usual, usual.mirrored()) > 0.01);

        app.press(Qt::Key_Up);
        QTRY_VERIFY(app.model().moveCount() > 0);
    }
};

QTEST_MAIN(OpenGlTest)
#include "OpenGlTest.moc"
