#include "core/play/Files.h"
#include "core/storage/Database.h"
#include "tests/core/play/Refused.h"
#include "tests/core/storage/Samples.h"
#include "tests/support/TestMain.h"

#include <QDir>
#include <QTemporaryDir>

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
        QTest::newRow("all but the first page") << bytes.left(4096).leftJustified(bytes.size(), 'x');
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

    void damageFoundLaterIsMendedOnceForAllWindows()
    {
        fill(folder());
        spoilTable("replays");
        WatchedStorage finder(folder());
        WatchedStorage otherWindow(folder());
        const std::vector<Profile> profiles = finder.profiles().all();
        QCOMPARE(otherWindow.gamesPlayed(), 3);
        QCOMPARE(finder.messages(), QStringList());

        finder.finish(profiles.at(1).id, sampleGame(10), victory);
        checkToldOnce(finder, aside(1));
        otherWindow.finish(fox, sampleGame(11), victory);
        checkToldOnce(otherWindow, aside(1));

        WatchedStorage later(folder());
        QCOMPARE(later.profiles().all(), profiles);
        QCOMPARE(later.gamesPlayed(), 5);
        QVERIFY(!QFile::exists(aside(2)));
        QCOMPARE(Connection(aside(1)).number("SELECT count(*) FROM results"), 3);
    }

    void whatCanBeReadIsSalvaged_data()
    {
        QTest::addColumn<QString>("spoilt");
        QTest::addColumn<int>("results");
        QTest::addColumn<QString>("told");
        for (const char* name : {"challenges_won", "results_by_variant", "standings", "variants", "sittings_by_age"})
            QTest::newRow(name) << name << 3 << "Tout son contenu a été récupéré";
        QTest::newRow("profiles") << "profiles" << 3 << "des noms de profils";
        QTest::newRow("replays") << "replays" << 3 << "des parties à revoir";
        QTest::newRow("results") << "results" << 0 << "des résultats";
    }

    void whatCanBeReadIsSalvaged()
    {
        QFETCH(QString, spoilt);
        QFETCH(int, results);
        QFETCH(QString, told);
        fill(folder());
        spoilTable(spoilt);
        const QByteArray damaged = contentsOf(path());
        WatchedStorage storage(folder());
        storage.results().streak(fox, QDate::currentDate());
        storage.standings().find(fox, sampleGame(0).setup);
        storage.standings().playedVariants("proximity");
        storage.results().history(fox, "proximity", classicKey(), 1);
        errorOf([&storage] { storage.results().replay(ResultId{1}); });
        storage.keep(fox, sampleGame(5, "pong"));
        QCOMPARE(storage.gamesPlayed(), results);
        QVERIFY2(storage.messages().value(0).contains(told), qPrintable(storage.messages().join('\n')));
        QCOMPARE(storage.inProgress(fox, "memory"), sampleGame(4, "memory"));
        QCOMPARE(storage.standings().find(fox, sampleGame(0).setup).best.has_value(), results > 0);
        QCOMPARE(contentsOf(aside(1)), damaged);
        QCOMPARE(Connection(path()).number("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
    }

    void aDamagedPageCostsItsOwnRowsOnly()
    {
        constexpr int count = 400;
        {
            WatchedStorage storage(folder());
            for (int number = 1; number <= count; ++number)
                storage.finish(fox, sampleGame(number), victory);
        }
        qint64 lost = 0;
        std::vector<qint64> pages;
        {
            Connection sql(path());
            for (storage::Rows rows =
                     sql.run("SELECT pageno, ncell FROM dbstat WHERE name = 'results' AND pagetype = 'leaf' "
                             "AND path IN ('/001/', '/003/')");
                 rows.next();) {
                pages.push_back(rows.bigInteger());
                lost += rows.bigInteger();
            }
        }
        QCOMPARE(pages.size(), 2U);
        for (const qint64 page : pages)
            spoilPage(page);
        WatchedStorage storage(folder());
        QCOMPARE(storage.results().csv().count('\n'), 1 + count - lost);
        QCOMPARE(storage.gamesPlayed(), count - lost);
        checkToldOnce(storage, "des résultats");
    }

    void aCutFileAndAMissingTableAreSalvaged()
    {
        fill(folder());
        Connection(path()).run("DROP TABLE choices");
        {
            WatchedStorage storage(folder());
            QVERIFY(!storage.choices().last(fox, "pong"));
            QCOMPARE(storage.gamesPlayed(), 3);
            checkToldOnce(storage, "vos derniers choix");
        }
        Files::write(path(), contentsOf(path()).chopped(4096));
        WatchedStorage storage(folder());
        QCOMPARE(storage.profiles().all().size(), 2U);
        QCOMPARE(storage.gamesPlayed(), 3);
        checkToldOnce(storage, aside(2));
    }

    void aDamagedFileOfTheFirstReleaseIsSalvagedAndMigrated()
    {
        Files::write(path(), contentsOf(RECRE_SOURCE_DIR "/tests/fixtures/database/1.0.sqlite"));
        spoilTable("challenges_won");
        WatchedStorage storage(folder());
        QCOMPARE(storage.results().streak(storage.profiles().all().at(1).id, {2026, 3, 14}).days, 2);
        QCOMPARE(storage.results().csv().count('\n'), 1 + 7);
        QCOMPARE(storage.games().list(fox).size(), 5U);
        checkToldOnce(storage, "Tout son contenu");
    }

    void aFaultyStatementIsNotTakenForDamage()
    {
        fill(folder());
        QStringList messages;
        storage::Database database(
            folder(), {}, {[&messages](const QString& message) { messages << message; }, [](const WriteStatus&) {}});
        database.write({[](Connection& sql) { sql.run("DELETE FROM marbles"); }});
        database.write({[](Connection& sql) { sql.run("DELETE FROM sittings"); }});
        QVERIFY_THROWS_EXCEPTION(ReadError, database.read([](Connection& sql) { sql.run("SELECT * FROM marbles"); }));
        QCOMPARE(messages.size(), 1);
        QVERIFY(messages[0].contains("intactes"));
        QVERIFY(!QFile::exists(aside(1)));
        QCOMPARE(Connection(path()).number("SELECT count(*) FROM results"), 3);
        QCOMPARE(Connection(path()).number("SELECT count(*) FROM sittings"), 0);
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
            storage.finish(fox, sampleGame(10), victory);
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
        storage.finish(fox, sampleGame(1), victory);
        checkToldOnce(storage, "version plus récente");
        QCOMPARE(newer.number("SELECT count(*) FROM results"), 0);
    }

    void unreadableGamesAreToldAndKept()
    {
        fill(folder());
        Connection sql(path());
        sql.run("UPDATE sittings SET record = '{'");
        sql.run("UPDATE replays SET record = '{'");
        WatchedStorage storage(folder());
        QVERIFY(!storage.inProgress(fox, "memory"));
        QVERIFY(!storage.inProgress(fox, "memory"));
        checkToldOnce(storage, "Impossible de reprendre");
        VERIFY_REFUSED(storage.results().replay(ResultId{1}), "impossible de revoir");
        QCOMPARE(sql.number("SELECT count(*) FROM sittings WHERE record = '{'"), 1);
        QCOMPARE(sql.number("SELECT count(*) FROM replays WHERE record = '{'"), 3);
    }

    void unknownGameIsToldAndStoringGoesOn()
    {
        WatchedStorage storage(folder());
        storage.finish(fox, {.setup = {.game = "chess"}}, victory);
        storage.finish(fox, sampleGame(1), victory);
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
        spoilPage(page.value());
    }

    /// One byte: that which gives the page's kind.
    void spoilPage(qint64 page) const
    {
        constexpr qint64 pageSize = 4096;
        Files::write(path(), contentsOf(path()).replace((page - 1) * pageSize, 1, "x"));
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
            storage.finish(fox, sampleGame(10), victory);
            checkToldOnce(storage, asidePath);
        }
        WatchedStorage later(folder());
        QCOMPARE(later.gamesPlayed(), 1);
        QCOMPARE(later.messages(), QStringList());
    }

    std::optional<QTemporaryDir> m_folder;
};

RECRE_TEST(DamageTest)
#include "DamageTest.moc"
