#include "app/kit/sound/AudioThread.h"
#include "app/kit/sound/Mixer.h"
#include "app/kit/sound/SoundPlayer.h"
#include "tests/support/TestMain.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/stat.h>

using namespace recre;
using namespace recre::sound;

namespace {

constexpr auto playArgument = "--play-until-end-of-input";
// ThreadSanitizer adds a thread of its own.
#ifdef __SANITIZE_THREAD__
constexpr int idleThreads = 2;
#else
constexpr int idleThreads = 1;
#endif

/// What the test runs in a process of its own, since SDL is set up once and the exit is under test too.
int playUntilEndOfInput()
{
    SoundPlayer player;
    for (int i = 0; i < 1000; ++i)
        player.play(static_cast<Sound>(i % soundCount));
    std::puts("played");
    std::fflush(stdout);
    return std::getchar() == EOF ? 0 : 1;
}

} // namespace

class DeviceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!SoundPlayer::isSupported())
            QSKIP("built without SDL2");
    }

    void aBadDeviceIsSilentAndLetsTheProgramEnd_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QString>("file");
        QTest::newRow("no driver") << "none"
                                   << "";
        QTest::newRow("no sound card") << "alsa"
                                       << "";
        QTest::newRow("no device") << "disk" << m_folder.filePath("missing/output.raw");
        QTest::newRow("frozen") << "disk" << frozenFile("frozen");
    }

    void aBadDeviceIsSilentAndLetsTheProgramEnd()
    {
        QFETCH(QString, driver);
        QFETCH(QString, file);
        QProcess game;
        QVERIFY(start(game, driver, file));
        QTest::qWait(150);
        game.closeWriteChannel();
        QVERIFY(game.waitForFinished(10'000));
        QCOMPARE(game.readAllStandardError(), "");
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        QCOMPARE(game.exitCode(), 0);
    }

    void leavesSignalsAlone()
    {
        const QString file = m_folder.filePath("output.raw");
        QProcess game;
        QVERIFY(start(game, "disk", file));
        QTRY_VERIFY(QFile::exists(file));
        game.terminate();
        QVERIFY(game.waitForFinished(10'000));
    }

    void dropsLateSoundsThenClosesTheDevice()
    {
        QFile output(frozenFile("thawing"));
        QProcess game;
        QVERIFY(start(game, "disk", output.fileName()));
        QTest::qWait(static_cast<int>(AudioThread::longestWait.count()) + 50);

        // A pipe ends when its writer closes it.
        QVERIFY(output.open(QIODevice::ReadOnly));
        const QByteArray samples = output.readAll();
        QVERIFY(!samples.isEmpty());
        QCOMPARE(samples.count('\0'), samples.size());

        // No thread is left to wake up.
        const QDir threads(QString("/proc/%1/task").arg(game.processId()));
        if (threads.exists())
            QTRY_COMPARE(QDir(threads.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), idleThreads);
        game.closeWriteChannel();
        QVERIFY(game.waitForFinished(10'000));
    }

private:
    /// Opening a named pipe blocks until somebody reads it.
    QString frozenFile(const QString& name) const
    {
        const QString path = m_folder.filePath(name);
        return mkfifo(QFile::encodeName(path).constData(), S_IRUSR | S_IWUSR) == 0 ? path : QString();
    }

    static bool start(QProcess& game, const QString& driver, const QString& file)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SDL_AUDIODRIVER", driver);
        environment.insert("SDL_DISKAUDIOFILE", file);
        environment.insert("AUDIODEV", "no-such-card");
        game.setProcessEnvironment(environment);
        game.start(QCoreApplication::applicationFilePath(), {playArgument});
        return game.waitForReadyRead(10'000) && game.readAllStandardOutput() == "played\n";
    }

    QTemporaryDir m_folder;
};

static const recre::test::ProgramEntry childOfDeviceTest(playArgument,
                                                         [](const QStringList&) { return playUntilEndOfInput(); });

RECRE_TEST(DeviceTest)
#include "DeviceTest.moc"
