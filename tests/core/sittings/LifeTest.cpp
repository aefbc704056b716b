#include "core/games/GameCode.h"
#include "core/games/SavedGame.h"
#include "tests/core/sittings/Desk.h"

#include <QTest>

using namespace recre;
using namespace recre::samples;

class LifeTest : public QObject, private AtDesk {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aNewGameAfterAKnownCodeLeavesTheGameInProgress()
    {
        const Setup code = GameCode::read("ME-0005-00WA");
        auto sitting = m_desk->deal(fox, code);
        playOn(*sitting);
        sitting = m_desk->sittings.rematch(*sitting);
        playOn(*sitting, 1);
        const QUuid inProgress = sitting->record().id;
        sitting = m_desk->deal(fox, code);
        sitting = m_desk->sittings.rematch(*sitting);
        QCOMPARE(m_desk->resume(fox, "memory")->record().id, inProgress);
    }

    void aVariantComesBackWhoeverStarts_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game : {"memory", "morpion", "snake", "pong"})
            QTest::newRow(game) << game;
    }

    void aVariantComesBackWhoeverStarts()
    {
        QFETCH(QString, game);
        const Setup duel = variantOf(game, "person person", game == "morpion" ? "{'alternate': true}" : "{}");
        auto sitting = m_desk->sittings.rematch(*m_desk->choose(fox, duel));
        playOn(*sitting, 2);
        const Record played = sitting->model().record();
        sitting = m_desk->choose(fox, findGame(game)->classic());
        QCOMPARE(sitting->model().moveCount(), 0);
        QVERIFY(!m_desk->resume(fox, game));
        sitting.reset();
        relaunch();
        QVERIFY(m_desk->choose(fox, duel)->record().moves == played.moves);
    }

    void otherOptionsOfOneVariantMakeAnotherGame()
    {
        playOn(*m_desk->choose(fox, variantOf("memory")), 1);
        const Setup hiding = variantOf("memory", {}, "{'hideAfter': 2}");
        const auto sitting = m_desk->sittings.begin(
            m_desk->sittings.choose(fox, {hiding, Roster(hiding.players, {fox})}, Sittings::Match::Options));
        QVERIFY(sitting->model().setup().options == hiding.options);
        QCOMPARE(m_desk->besides(*sitting).moves, 1);
    }

    void aSlipCanBeTakenBackEvenTwiceOverAndAfterQuitting()
    {
        auto sitting = m_desk->choose(fox, variantOf("proximity"));
        QVERIFY(!sitting->abandoned() && !m_desk->sittings.rematch(*sitting)->mayBeSlip());
        playOn(*sitting, 20);
        const std::vector<Move> moves = sitting->record().moves;
        sitting = m_desk->sittings.restart(*sitting);
        sitting = m_desk->sittings.rematch(*sitting);
        QVERIFY(sitting->mayBeSlip() && !m_desk->resume(fox, "proximity"));
        sitting.reset();

        relaunch();
        sitting = m_desk->choose(fox, variantOf("proximity"));
        sitting = m_desk->resume(fox, sitting->abandoned().value());
        QVERIFY(sitting->record().moves == moves && !sitting->record().assisted && !sitting->abandoned());
        QCOMPARE(m_desk->resume(fox, "proximity"), sitting);
    }

    void theComputersOpeningIsNothingToLose()
    {
        const auto sitting = m_desk->choose(fox, variantOf("morpion", "easy person"));
        playOn(*sitting, 1);
        QVERIFY(m_desk->sittings.waiting(fox).empty());
        playOn(*sitting, 1);
        QCOMPARE(m_desk->sittings.waiting(fox).size(), 1U);
    }

    void onlyTheLatestAndTheLongestAbandonedGamesAreKept()
    {
        auto sitting = m_desk->choose(fox, variantOf("proximity"));
        for (int moves = 2 * GameRepository::abandonedKept + 3; moves > 0; --moves) {
            playOn(*sitting, moves);
            sitting = m_desk->sittings.rematch(*sitting);
        }
        QCOMPARE(std::ssize(m_desk->sittings.waiting(fox)), 2 * GameRepository::abandonedKept);
        QCOMPARE(m_desk->sittings.waiting(fox).front().moves, 1);
        QCOMPARE(m_desk->sittings.waiting(fox).back().moves, 2 * GameRepository::abandonedKept + 3);
    }

    void yesterdaysChallengeGoesOnAsAnOrdinaryGame()
    {
        playOn(*m_desk->challenge(fox), 1);
        m_desk->today = m_desk->today.addDays(1);
        const auto sitting = m_desk->challenge(fox);
        QCOMPARE(sitting->model().moveCount(), 0);
        QVERIFY(!m_desk->resume(fox, "proximity"));
        const auto old = m_desk->resume(fox, m_desk->besides(*sitting).version);
        playOn(*old);
        QCOMPARE(m_desk->storage.results().streak(fox, m_desk->today).days, 0);
        QCOMPARE(m_desk->storage.gamesPlayed(), 1);
    }

    void aFileOfTheStoredGameGoesOnWithItAndAnOlderOneStandsBesideIt()
    {
        const QString path = m_folder->filePath("partie.recre");
        auto sitting = m_desk->choose(fox, variantOf("memory"));
        playOn(*sitting, 3);
        SavedGame::save(sitting->record(), path);
        sitting.reset();
        sitting = m_desk->sittings.begin(Sittings::file(fox, path));
        QVERIFY(!sitting->record().assisted);
        playOn(*sitting, 4);
        QCOMPARE(m_desk->sittings.waiting(fox).size(), 1U);

        sitting = m_desk->sittings.begin(Sittings::file(fox, path));
        QVERIFY(sitting->record().assisted);
        QCOMPARE(m_desk->besides(*sitting).moves, 7);
    }

    void aWindowThatOnlyQuitsLeavesTheNewerGame()
    {
        const auto first = m_desk->choose(fox, variantOf("proximity"));
        playOn(*first, 2);
        m_desk->storage.flush();
        {
            Desk other(folder());
            playOn(*other.resume(fox, "proximity"), 8);
        }
        first->pause();
        QCOMPARE(m_desk->sittings.waiting(fox).size(), 1U);
        QCOMPARE(m_desk->resume(fox, "proximity")->model().cursor(), 10);
        m_desk->sittings.rematch(*first);
        QCOMPARE(m_desk->resume(fox, "proximity")->model().cursor(), 10);
        QCOMPARE(m_desk->storage.messages(), QStringList());
    }

    void aWindowThatPlaysOnKeepsBothAndSaysSo()
    {
        const auto first = m_desk->choose(fox, variantOf("proximity"));
        playOn(*first, 2);
        m_desk->storage.flush();
        {
            Desk other(folder());
            playOn(*other.resume(fox, "proximity"), 8);
        }
        playOn(*first, 2);
        const std::vector<WaitingGame> waiting = m_desk->sittings.waiting(fox);
        QCOMPARE(std::pair(waiting.at(0).moves, waiting.at(1).moves), std::pair(4, 10));
        QCOMPARE(m_desk->storage.messages().filter("Les deux versions sont gardées").size(), 1);
    }

    void twoWindowsThatTakeTurnsNeverEraseEachOther()
    {
        const auto first = m_desk->choose(fox, variantOf("proximity"));
        playOn(*first, 1);
        m_desk->storage.flush();
        Desk other(folder());
        const auto second = other.resume(fox, "proximity");
        for (int turn = 0; turn < 3; ++turn) {
            playOn(*second, 2);
            other.storage.flush();
            QCOMPARE(other.sittings.waiting(fox).size(), turn == 0 ? 1U : 2U);
            playOn(*first, 1);
            m_desk->storage.flush();
        }
    }

    void aProfileDeletedElsewhereComesBackWithTheGameBeingPlayed()
    {
        m_desk->storage.profiles().all();
        const auto sitting = m_desk->choose(m_owl, variantOf("proximity"));
        m_desk->storage.flush();
        Storage(folder()).profiles().moveToTrash(m_owl);
        playOn(*sitting);
        QCOMPARE(m_desk->storage.standings().tally(m_owl, "proximity"), (Tally{1, 1}));
        QCOMPARE(m_desk->storage.profiles().all().back().name, "Hibou");
        QCOMPARE(m_desk->storage.messages().filter("Hibou").size(), 1);
    }

    void aTrialAndAGameOfComputersLeaveNothing()
    {
        playOn(*m_desk->sittings.begin(m_desk->sittings.trial(fox, variantOf("proximity"))));
        playOn(*m_desk->choose(fox, variantOf("morpion", "easy easy")), 3);
        QCOMPARE(m_desk->storage.gamesPlayed(), 0);
        QVERIFY(m_desk->sittings.waiting(fox).empty() && !m_desk->storage.choices().last(fox, "morpion"));
    }
};

QTEST_GUILESS_MAIN(LifeTest)
#include "LifeTest.moc"
