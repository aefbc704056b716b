#include "core/storage/Worker.h"

#include "core/storage/Profiles.h"
#include "tests/core/storage/Samples.h"

#include <QSemaphore>
#include <QTemporaryDir>
#include <QTest>

using namespace recre;
using namespace recre::storage;
using namespace std::chrono_literals;

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        m_messages.clear();
        samples::fill(m_folder->path());
    }

    void supersededWritesAreDropped()
    {
        QSemaphore gate;
        QString done;
        Worker worker(m_folder->path(), teller());
        worker.post([&gate](Connection&) { gate.acquire(); });
        for (const QString write : {"a1", "b1", "2", "a3", "4", "a5"})
            worker.post([&done, write](Connection&) { done += write + ' '; }, write.chopped(1));
        gate.release();
        worker.flush();
        QCOMPARE(done, "b1 2 4 a5 ");
    }

    void readsPassALockAndWritesOutlastIt()
    {
        Connection other(m_folder->filePath("recre.sqlite"));
        other.run("BEGIN IMMEDIATE");
        Worker worker(m_folder->path(), teller(), {.ofReads = 0ms, .ofWrites = 1h});
        worker.post(addWolf);
        const std::size_t whileLocked = worker.ask(profiles::all).size();
        other.run("COMMIT");
        worker.flush();
        QCOMPARE(whileLocked, 2U);
        QCOMPARE(other.number("SELECT count(*) FROM profiles"), 3);
        QCOMPARE(m_messages, QStringList());
    }

    void readsGiveUpOnALockThatBarsThem()
    {
        std::optional<Connection> other(m_folder->filePath("recre.sqlite"));
        other->run("PRAGMA locking_mode = EXCLUSIVE");
        other->run("BEGIN EXCLUSIVE");
        Worker worker(m_folder->path(), teller(), {.ofReads = 0ms, .ofWrites = 1h});
        const std::size_t whileLocked = worker.ask(profiles::all).size();
        other.reset();
        worker.flush();
        QCOMPARE(whileLocked, 0U);
        QCOMPARE(worker.ask(profiles::all).size(), 2U);
    }

    void endlessLockIsToldAndPlayGoesOn()
    {
        Connection other(m_folder->filePath("recre.sqlite"));
        other.run("BEGIN IMMEDIATE");
        Worker worker(m_folder->path(), teller(), {.ofReads = 1h, .ofWrites = 0ms});
        worker.post(addWolf);
        QCOMPARE(worker.ask(profiles::all).size(), 3U);
        QCOMPARE(m_messages.size(), 1);
        QVERIFY(m_messages[0].contains("bloque"));
    }

private:
    static void addWolf(Connection& sql) { profiles::add(sql, "Loup", "wolf"); }

    Teller teller()
    {
        return [this](const QString& message) { m_messages << message; };
    }

    std::optional<QTemporaryDir> m_folder;
    QStringList m_messages;
};

QTEST_GUILESS_MAIN(WorkerTest)
#include "WorkerTest.moc"
