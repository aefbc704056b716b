#include "core/games/GameCode.h"
#include "core/games/SavedGame.h"
#include "tests/core/sessions/HeadlessApp.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::samples;

class LifeTest : public QObject, private HeadlessFixture {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aNewGameAfterAKnownCodeLeavesTheGameInProgress()
    {
        const Setup code = GameCode::read("ME-0005-00WA");
        auto session = m_headless->deal(fox, code);
        playOn(*session);
        session = m_headless->sessions.rematch(*session);
        playOn(*session, 1);
        const QUuid inProgress = session->record().id;
        session = m_headless->deal(fox, code);
        session = m_headless->sessions.rematch(*session);
        QCOMPARE(m_headless->resume(fox, "memory")->record().id, inProgress);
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
        auto session = m_headless->sessions.rematch(*m_headless->choose(fox, duel));
        playOn(*session, 2);
        const Record played = session->model().record();
        session = m_headless->choose(fox, findGame(game)->classic());
        QCOMPARE(session->model().moveCount(), 0);
        QVERIFY(!m_headless->resume(fox, game));
        session.reset();
        relaunch();
        QVERIFY(m_headless->choose(fox, duel)->record().moves == played.moves);
    }

    void otherOptionsOfOneVariantMakeAnotherGame()
    {
        playOn(*m_headless->choose(fox, variantOf("memory")), 1);
        const Setup hiding = variantOf("memory", {}, "{'hideAfter': 2}");
        const auto session = m_headless->sessions.begin(m_headless->sessions.choose(
            fox, {hiding, SeatAssignment(hiding.players, {fox})}, SessionManager::Match::Options));
        QVERIFY(session->model().setup().options == hiding.options);
        QCOMPARE(m_headless->besides(*session).moves, 1);
    }

    void aSlipCanBeTakenBackEvenTwiceOverAndAfterQuitting()
    {
        auto session = m_headless->choose(fox, variantOf("proximity"));
        QVERIFY(!session->abandoned());
        QVERIFY(!m_headless->sessions.rematch(*session)->offersPreviousGame());
        playOn(*session, 20);
        const std::vector<Move> moves = session->record().moves;
        session = m_headless->sessions.restart(*session);
        session = m_headless->sessions.rematch(*session);
        QVERIFY(session->offersPreviousGame());
        QVERIFY(!m_headless->resume(fox, "proximity"));
        session.reset();

        relaunch();
        session = m_headless->choose(fox, variantOf("proximity"));
        session = m_headless->resume(fox, session->abandoned().value());
        QCOMPARE_EQ(session->record().moves, moves);
        QVERIFY(!session->record().assisted);
        QVERIFY(!session->abandoned());
        QCOMPARE(m_headless->resume(fox, "proximity"), session);
    }

    void theComputersOpeningIsNothingToLose()
    {
        const auto session = m_headless->choose(fox, variantOf("morpion", "easy person"));
        playOn(*session, 1);
        QVERIFY(m_headless->sessions.waiting(fox).empty());
        playOn(*session, 1);
        QCOMPARE(m_headless->sessions.waiting(fox).size(), 1U);
    }

    void onlyTheLatestAndTheLongestAbandonedGamesAreKept()
    {
        auto session = m_headless->choose(fox, variantOf("proximity"));
        for (int moves = 2 * GameRepository::abandonedKept + 3; moves > 0; --moves) {
            playOn(*session, moves);
            session = m_headless->sessions.rematch(*session);
        }
        QCOMPARE(std::ssize(m_headless->sessions.waiting(fox)), 2 * GameRepository::abandonedKept);
        QCOMPARE(m_headless->sessions.waiting(fox).front().moves, 1);
        QCOMPARE(m_headless->sessions.waiting(fox).back().moves, 2 * GameRepository::abandonedKept + 3);
    }

    void yesterdaysChallengeGoesOnAsAnOrdinaryGame()
    {
        m_headless->waitForChallengeOf("proximity");
        playOn(*m_headless->challenge(fox), 1);
        m_headless->today = m_headless->today.addDays(1);
        const auto session = m_headless->challenge(fox);
        QCOMPARE(session->model().moveCount(), 0);
        QVERIFY(!m_headless->resume(fox, "proximity"));
        const auto old = m_headless->resume(fox, m_headless->sessions.waiting(fox).at(0).version);
        playOn(*old);
        QCOMPARE(m_headless->storage.results().streak(fox, m_headless->today).days, 0);
        QCOMPARE(m_headless->storage.gamesPlayed(), 1);
    }

    void aFileOfTheStoredGameGoesOnWithItAndAnOlderOneStandsBesideIt()
    {
        const QString path = m_folder->filePath("partie.recre");
        auto session = m_headless->choose(fox, variantOf("memory"));
        playOn(*session, 3);
        SavedGame::save(session->record(), path);
        session.reset();
        session = m_headless->sessions.begin(SessionManager::file(fox, path));
        QVERIFY(!session->record().assisted);
        playOn(*session, 4);
        QCOMPARE(m_headless->sessions.waiting(fox).size(), 1U);

        session = m_headless->sessions.begin(SessionManager::file(fox, path));
        QVERIFY(session->record().assisted);
        QCOMPARE(m_headless->besides(*session).moves, 7);
    }

    void aWindowThatOnlyQuitsLeavesTheNewerGame()
    {
        const auto first = m_headless->choose(fox, variantOf("proximity"));
        playOn(*first, 2);
        m_headless->storage.flush();
        {
            HeadlessApp other(folder());
            playOn(*other.resume(fox, "proximity"), 8);
        }
        first->pause();
        QCOMPARE(m_headless->sessions.waiting(fox).size(), 1U);
        QCOMPARE(m_headless->resume(fox, "proximity")->model().cursor(), 10);
        m_headless->sessions.rematch(*first);
        QCOMPARE(m_headless->resume(fox, "proximity")->model().cursor(), 10);
        QCOMPARE(m_headless->storage.messages(), QStringList());
    }

    void aWindowThatPlaysOnKeepsBothAndSaysSo()
    {
        const auto first = m_headless->choose(fox, variantOf("proximity"));
        playOn(*first, 2);
        m_headless->storage.flush();
        {
            HeadlessApp other(folder());
            playOn(*other.resume(fox, "proximity"), 8);
        }
        playOn(*first, 2);
        const std::vector<UnfinishedGame> waiting = m_headless->sessions.waiting(fox);
        QCOMPARE(std::pair(waiting.at(0).moves, waiting.at(1).moves), std::pair(4, 10));
        QCOMPARE(m_headless->storage.messages().filter("Les deux versions sont gardées").size(), 1);
    }

    void twoWindowsThatTakeTurnsNeverEraseEachOther()
    {
        const auto first = m_headless->choose(fox, variantOf("proximity"));
        playOn(*first, 1);
        m_headless->storage.flush();
        HeadlessApp other(folder());
        const auto second = other.resume(fox, "proximity");
        for (int turn = 0; turn < 3; ++turn) {
            playOn(*second, 2);
            other.storage.flush();
            QCOMPARE(other.sessions.waiting(fox).size(), turn == 0 ? 1U : 2U);
            playOn(*first, 1);
            m_headless->storage.flush();
        }
    }

    void aProfileDeletedElsewhereComesBackWithTheGameBeingPlayed()
    {
        m_headless->storage.profiles().all();
        const auto session = m_headless->choose(m_owl, variantOf("proximity"));
        m_headless->storage.flush();
        Storage(folder()).profiles().moveToTrash(m_owl);
        playOn(*session);
        QCOMPARE(m_headless->storage.standings().tally(m_owl, "proximity"), (Tally{1, 1}));
        QCOMPARE(m_headless->storage.profiles().all().back().name, "Hibou");
        QCOMPARE(m_headless->storage.messages().filter("Hibou").size(), 1);
    }

    void aTrialAndAGameOfComputersLeaveNothing()
    {
        playOn(*m_headless->sessions.begin(m_headless->sessions.trial(fox, variantOf("proximity"))));
        playOn(*m_headless->choose(fox, variantOf("morpion", "easy easy")), 3);
        QCOMPARE(m_headless->storage.gamesPlayed(), 0);
        QVERIFY(m_headless->sessions.waiting(fox).empty());
        QVERIFY(!m_headless->storage.choices().last(fox, "morpion"));
    }
};

RECRE_TEST(LifeTest)
#include "LifeTest.moc"
