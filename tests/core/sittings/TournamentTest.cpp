#include "tests/core/sittings/Desk.h"
#include "tests/core/storage/Hindrances.h"

#include <QProcess>
#include <QTest>
#include <QThread>

#include <iostream>

using namespace recre;
using namespace recre::samples;

namespace {

constexpr auto playerOption = "--play";

Tournament between(ProfileId other, const QString& game)
{
    return {{.roster = Roster({Player{}, Player{}}, {fox, other}), .games = {findGame(game)}}, 1};
}

SittingPointer nextBout(Desk& desk)
{
    return desk.sittings.begin(desk.sittings.bout(fox, desk.storage.tournaments().underWay().value()));
}

/// The other process, which plays until it is killed.
int playForEver(const QString& folder)
{
    for (Desk desk(folder); desk.storage.messages().isEmpty();) {
        if (!desk.storage.tournaments().underWay())
            desk.sittings.keep(between(desk.storage.profiles().all().back().id, "memory"));
        playOn(*nextBout(desk));
        std::cout << std::endl;
    }
    return EXIT_FAILURE;
}

} // namespace

class TournamentTest : public QObject, private AtDesk {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aTournamentsBoutIsResumedByItAlone()
    {
        m_desk->sittings.keep(between(m_owl, "memory"));
        playOn(*nextBout(*m_desk), 5);
        relaunch();
        QVERIFY(m_desk->sittings.waiting(fox).empty() && m_desk->sittings.waiting(m_owl).empty());

        const SittingPointer bout = nextBout(*m_desk);
        QCOMPARE(bout->model().cursor(), 5);
        playOn(*bout);
        QVERIFY(!bout->record().assisted && !bout->verdict()->step);
        QCOMPARE(m_desk->storage.tournaments().underWay()->revision(), 1);
        QCOMPARE(m_desk->storage.standings().tally(m_owl, "memory").played, 1);
        QVERIFY(!m_desk->sittings.continueSeries(fox, *findGame("memory")));
        QCOMPARE(nextBout(*m_desk)->model().cursor(), 0);
    }

    void aGameFinishedInTwoWindowsIsOneDuel()
    {
        m_desk->sittings.keep(between(m_owl, "memory"));
        Desk other(folder());
        m_desk->storage.flush();
        const SittingPointer here = nextBout(*m_desk);
        const SittingPointer there = nextBout(other);
        playOn(*here, Record::maxMoves, BotLevel::Expert);
        const std::vector<Duel> first = m_desk->storage.results().duels(fox);
        playOn(*there, Record::maxMoves, BotLevel::Easy);
        QVERIFY(here->record().moves != there->record().moves);
        QCOMPARE(first.at(0).won + first.at(0).lost + first.at(0).drawn, 1);
        QCOMPARE(other.storage.results().duels(fox), first);
    }

    void aStaleWindowDoesNotTakeATournamentBack()
    {
        Tournament stale = between(m_owl, "memory");
        m_desk->sittings.keep(stale);
        for (int bout = 0; bout < 2; ++bout)
            playOn(*nextBout(*m_desk));
        const auto latest = m_desk->storage.tournaments().underWay();
        stale.settle();
        m_desk->sittings.keep(stale);
        QVERIFY(m_desk->storage.tournaments().underWay() == latest);
    }

    void aTournamentOutlivesADeletedProfile()
    {
        m_desk->sittings.keep(between(m_owl, "taquin"));
        m_desk->storage.profiles().moveToTrash(m_owl);
        while (m_desk->storage.tournaments().underWay())
            playOn(*nextBout(*m_desk));
        QVERIFY(m_desk->storage.tournaments().ended(0)->roster()[1].isGuest());
        QCOMPARE(m_desk->storage.tournaments().tally(fox).played, 1);
        QCOMPARE(m_desk->storage.messages(), QStringList());
    }

    void aTournamentStoppedInItsFirstRoundLeavesNothing()
    {
        Tournament tournament = between(m_owl, "memory");
        m_desk->sittings.keep(tournament);
        playOn(*nextBout(*m_desk), 3);
        const QUuid bout = tournament.next().id;
        QVERIFY(m_desk->storage.games().isKnown(bout));
        tournament.stop();
        m_desk->sittings.keep(tournament);
        QVERIFY(!m_desk->storage.tournaments().underWay() && !m_desk->storage.tournaments().ended(0) &&
                !m_desk->storage.games().isKnown(bout));
        QCOMPARE(m_desk->storage.tournaments().tally(fox).played, 0);
    }

    void aTournamentOnAFullDiskGoesOnAndKeepsWhatWasStored()
    {
        for (rlim_t room = 0; room < 400'000; room += 40'000) {
            startAfresh();
            m_desk->sittings.keep(between(m_owl, "memory"));
            playOn(*nextBout(*m_desk));
            relaunch();
            SaveStatus status;
            int played = 0;
            {
                const FullDisk full(room);
                for (int bout = 0; bout < 3; ++bout)
                    playOn(*nextBout(*m_desk));
                played = m_desk->storage.tournaments().underWay().value().revision();
                status = m_desk->storage.latestStatus();
                m_desk.reset();
            }
            QCOMPARE(played, 4);
            relaunch();
            const int stored = m_desk->storage.tournaments().underWay().value().revision();
            QVERIFY(stored == played || (stored >= 1 && status.cause.contains("plein")));
            QCOMPARE(m_desk->storage.standings().tally(fox, "memory").played, stored);
        }
    }

    void aKilledTournamentHasCountedEachFinishedBoutOnce()
    {
        Random random(1);
        for (int kill = 1; kill <= 25; ++kill) {
            m_desk.reset();
            QProcess player;
            player.start(QCoreApplication::applicationFilePath(), {playerOption, folder()});
            QVERIFY(player.waitForReadyRead());
            QThread::usleep(random.below(30'000));
            player.kill();
            QVERIFY(player.waitForFinished() && player.exitStatus() == QProcess::CrashExit);

            relaunch();
            const auto underWay = m_desk->storage.tournaments().underWay();
            int bouts = underWay ? underWay->revision() : 0;
            for (int age = 0; const auto ended = m_desk->storage.tournaments().ended(age); ++age)
                bouts += ended->revision();
            QVERIFY(bouts >= kill);
            QCOMPARE(m_desk->storage.standings().tally(fox, "memory").played, bouts);
        }
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.size() == 3 && words[1] == playerOption)
        return playForEver(words[2]);
    TournamentTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "TournamentTest.moc"
