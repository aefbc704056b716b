#include "core/database/Connection.h"
#include "core/play/Random.h"
#include "tests/core/storage/Samples.h"
#include "tests/support/TestMain.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <iostream>
#include <numeric>

using namespace recre;
using namespace recre::samples;

namespace {

constexpr auto writerOption = "--write";

/// The other process. Told to go, it finishes the games numbered `first` to `last`, and prints each number once
/// flushed.
int runWriter(const QString& folder, int first, int last)
{
    std::cout << 0 << std::endl;
    std::cin.get();
    for (int number = first; number <= last;) {
        // Opened again and again, so that a kill or another writer may also meet it opening or closing.
        WatchedStorage storage(folder);
        for (const int end = std::min(number + 3, last); number <= end; ++number) {
            storage.keep(fox, sampleGame(number));
            storage.finish(fox, sampleGame(number), {.outcome = Outcome::Won, .score = number});
            storage.keep(fox, {.setup = findGame("memory")->classic(), .id = sampleId(-number)});
            while (!storage.flush())
                QThread::msleep(1);
            if (!storage.messages().isEmpty())
                return EXIT_FAILURE;
            std::cout << number << std::endl;
        }
    }
    return EXIT_SUCCESS;
}

class Writer : public QProcess {
public:
    Writer(const QString& folder, int first, int last)
    {
        setProcessChannelMode(ForwardedErrorChannel);
        start(QCoreApplication::applicationFilePath(),
              {writerOption, folder, QString::number(first), QString::number(last)});
        waitForReadyRead();
        readLine();
    }

    void go()
    {
        write("\n");
        waitForBytesWritten();
    }

    /// The last number acknowledged, or 0.
    int killAfter(int microseconds)
    {
        QThread::usleep(microseconds);
        kill();
        waitForFinished();
        return readAll().trimmed().split('\n').last().toInt();
    }
};

std::vector<int> storedNumbers(Storage& storage)
{
    std::vector<int> numbers;
    for (const Result& result : storage.results().history(fox, "proximity", classicKey(), INT_MAX))
        numbers.push_back(result.performance.score.value());
    std::ranges::sort(numbers);
    return numbers;
}

std::vector<int> oneTo(int last)
{
    std::vector<int> numbers(last);
    std::iota(numbers.begin(), numbers.end(), 1);
    return numbers;
}

} // namespace

class ProcessesTest : public QObject {
    Q_OBJECT

private slots:
    void killedWriterLosesNothingAcknowledged_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 20; ++seed)
            QTest::addRow("ten kills, series %d", seed) << seed;
    }

    void killedWriterLosesNothingAcknowledged()
    {
        QFETCH(int, seed);
        Random random(seed);
        const QTemporaryDir folder;
        int acknowledged = 0;
        for (int kill = 1; kill <= 10; ++kill) {
            // It ends its last game again, as would a window that never learnt that it had been stored.
            Writer writer(folder.path(), std::max(acknowledged, 1), INT_MAX - 4);
            writer.go();
            // However slow the machine, every other kill falls among the writes.
            if (kill % 2 == 0)
                QVERIFY(writer.waitForReadyRead());
            acknowledged = std::max(acknowledged, writer.killAfter(random.below(8000)));
            QCOMPARE(writer.exitStatus(), QProcess::CrashExit);
            // Otherwise it is the next writer that finds what the kill left.
            if (kill == 10 || random.below(2) == 0)
                checkAfterKill(folder.path(), acknowledged);
        }
        QVERIFY(acknowledged > 0);
    }

    void twoWritersLoseNoResult_data()
    {
        QTest::addColumn<int>("games");
        for (const int games : {2, 3, 4, 5, 6, 7, 8, 60})
            QTest::addRow("%d games each", games) << games;
    }

    void twoWritersLoseNoResult()
    {
        QFETCH(int, games);
        const QTemporaryDir folder;
        // Both create the database, and both end the game in the middle.
        Writer first(folder.path(), 1, games);
        Writer second(folder.path(), games, 2 * games - 1);
        first.go();
        second.go();
        for (Writer* writer : {&first, &second}) {
            QVERIFY(writer->waitForFinished());
            QCOMPARE(writer->exitStatus(), QProcess::NormalExit);
            QCOMPARE(writer->exitCode(), EXIT_SUCCESS);
        }
        WatchedStorage storage(folder.path());
        QCOMPARE(storage.profiles().all().size(), 1U);
        QCOMPARE(storedNumbers(storage), oneTo(2 * games - 1));
        QCOMPARE(storage.gamesPlayed(), 2 * games - 1);
    }

private:
    static void checkAfterKill(const QString& folder, int acknowledged)
    {
        WatchedStorage storage(folder);
        const int count = storage.gamesPlayed();
        QVERIFY(count == acknowledged || count == acknowledged + 1);
        QCOMPARE(storedNumbers(storage), oneTo(count));
        QCOMPARE(storage.profiles().all().size(), 1U);
        if (acknowledged > 0)
            QVERIFY(storage.games().load(sampleId(-acknowledged), fox));
        QCOMPARE(storage.messages(), QStringList());

        storage::Connection sql(folder + "/recre.sqlite");
        QCOMPARE(sql.number("SELECT count(*) FROM replays"), count);
        QCOMPARE(sql.number("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
    }
};

static const recre::test::ProgramEntry childOfProcessesTest(writerOption, [](const QStringList& words) {
    return runWriter(words.value(1), words.value(2).toInt(), words.value(3).toInt());
});

RECRE_TEST(ProcessesTest)
#include "ProcessesTest.moc"
