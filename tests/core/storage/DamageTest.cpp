#include "core/play/Files.h"
#include "tests/core/storage/Samples.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace recre;
using namespace recre::samples;
using storage::Connection;

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void damagedFileIsSetAside_data()
    {
        const QTemporaryDir sound;
        fill(sound.path());
        const QByteArray bytes = contentsOf(sound.filePath("recre.sqlite"));
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("another kind of file") << QByteArray(5000, 'x');
        QTest::newRow("cut") << bytes.left(bytes.size() / 2);
        QTest::newRow("all but the first page") << bytes.left(4096).leftJustified(bytes.size(), 'x');
        Connection(sound.filePath("recre.sqlite")).run("DROP TABLE profiles");
        QTest::newRow("a table missing") << contentsOf(sound.filePath("recre.sqlite"));
    }

    void damagedFileIsSetAside()
    {
        QFETCH(QByteArray, damaged);
        Files::write(aside(1), "set aside long ago");
        Files::write(path(), damaged);
        checkStartsAfresh(aside(2));
        QCOMPARE(contentsOf(aside(1)), "set aside long ago");
        QCOMPARE(contentsOf(aside(2)), damaged);
    }

    void logGoesWithIt_data()
    {
        QTest::addColumn<int>("soundBytes");
        QTest::addColumn<int>("size");
        QTest::newRow("emptied") << 0 << 0;
        QTest::newRow("header") << 0 << 70'000;
        QTest::newRow("tables") << 4096 << 70'000;
    }

    void logGoesWithIt()
    {
        QFETCH(int, soundBytes);
        QFETCH(int, size);
        crashAfter("UPDATE standings SET stars = 3");
        const QByteArray damaged = contentsOf(path()).left(soundBytes).leftJustified(size, 'x');
        const QByteArray log = contentsOf(path() + "-wal");
        Files::write(path(), damaged);
        checkStartsAfresh(aside(1));
        QCOMPARE(contentsOf(aside(1)), damaged);
        QCOMPARE(contentsOf(aside(1) + "-wal"), log);
    }

    void damageFoundLaterKeepsTheProfiles()
    {
        fill(folder());
        spoilTable("replays");
        WatchedStorage finder(folder());
        WatchedStorage otherWindow(folder());
        const std::vector<Profile> profiles = finder.profiles();
        QCOMPARE(otherWindow.gamesPlayed(), 3);
        QCOMPARE(finder.messages(), QStringList());

        finder.finish(profiles.at(1).id, sitting(10), victory);
        checkToldOnce(finder, aside(1));
        otherWindow.finish(fox, sitting(11), victory);
        checkToldOnce(otherWindow, aside(1));

        WatchedStorage later(folder());
        QCOMPARE(later.profiles(), profiles);
        QCOMPARE(later.gamesPlayed(), 2);
        QVERIFY(!QFile::exists(aside(2)));
        QCOMPARE(Connection(aside(1)).number("SELECT count(*) FROM results"), 3);
    }

    void newerDataIsLeftUntouched_data()
    {
        QTest::addColumn<bool>("hasCrashed");
        QTest::newRow("closed") << false;
        QTest::newRow("after a crash") << true;
    }

    void newerDataIsLeftUntouched()
    {
        QFETCH(bool, hasCrashed);
        if (hasCrashed) {
            crashAfter("PRAGMA user_version = 1000");
        } else {
            fill(folder());
            Connection(path()).run("PRAGMA user_version = 1000");
        }
        const auto snapshot = [this] {
            return std::tuple(contentsOf(path()), contentsOf(path() + "-wal"), QDir(folder()).entryList());
        };
        const auto before = snapshot();
        {
            WatchedStorage storage(folder());
            storage.finish(fox, sitting(10), victory);
            QCOMPARE(storage.gamesPlayed(), 1);
            checkToldOnce(storage, "version plus récente");
        }
        QVERIFY(snapshot() == before);
    }

    void migrationByAnotherWindowStopsTheWrites()
    {
        WatchedStorage storage(folder());
        storage.flush();
        Connection newer(path());
        newer.run("PRAGMA user_version = 1000");
        storage.finish(fox, sitting(1), victory);
        checkToldOnce(storage, "version plus récente");
        QCOMPARE(newer.number("SELECT count(*) FROM results"), 0);
    }

    void unreadableGamesAreToldAndKept()
    {
        fill(folder());
        Connection sql(path());
        sql.run("UPDATE games_in_progress SET record = '{'");
        sql.run("UPDATE replays SET record = '{'");
        WatchedStorage storage(folder());
        QVERIFY(!storage.inProgress(fox, "memory"));
        QVERIFY(!storage.inProgress(fox, "memory"));
        checkToldOnce(storage, "Impossible de reprendre");
        QVERIFY(!storage.replay(ResultId{1}));
        QVERIFY(storage.messages().value(1).startsWith("Impossible de revoir"));
        QCOMPARE(sql.number("SELECT count(*) FROM games_in_progress WHERE record = '{'"), 1);
        QCOMPARE(sql.number("SELECT count(*) FROM replays WHERE record = '{'"), 3);
    }

    void unknownGameIsToldAndStoringGoesOn()
    {
        WatchedStorage storage(folder());
        storage.finish(fox, {.setup = {.game = "chess"}}, victory);
        storage.finish(fox, sitting(1), victory);
        checkToldOnce(storage, "chess");
        QCOMPARE(WatchedStorage(folder()).gamesPlayed(), 1);
    }

private:
    QString folder() const { return m_folder->path(); }
    QString path() const { return m_folder->filePath("recre.sqlite"); }
    QString aside(int number) const { return m_folder->filePath(QString("recre-abime-%1.sqlite").arg(number)); }

    void crashAfter(const QString& lastChange) const
    {
        const QTemporaryDir original;
        fill(original.path());
        QVERIFY(copyAsCrashed(original.path(), folder(), lastChange));
    }

    void spoilTable(const QString& table) const
    {
        const auto page = Connection(path()).number("SELECT rootpage FROM sqlite_master WHERE name = ?", {table});
        const qint64 size = Connection(path()).number("PRAGMA page_size").value();
        Files::write(path(), contentsOf(path()).replace((page.value() - 1) * size, size, QByteArray(size, 'x')));
    }

    static void checkToldOnce(WatchedStorage& storage, const QString& words)
    {
        const QStringList messages = storage.messages();
        QCOMPARE(messages.size(), 1);
        QVERIFY2(messages[0].contains(QDir::toNativeSeparators(words)), qPrintable(messages[0]));
    }

    void checkStartsAfresh(const QString& asidePath) const
    {
        {
            WatchedStorage storage(folder());
            storage.finish(fox, sitting(10), victory);
            checkToldOnce(storage, asidePath);
        }
        WatchedStorage later(folder());
        QCOMPARE(later.gamesPlayed(), 1);
        QCOMPARE(later.messages(), QStringList());
    }

    std::optional<QTemporaryDir> m_folder;
};

QTEST_GUILESS_MAIN(DamageTest)
#include "DamageTest.moc"
