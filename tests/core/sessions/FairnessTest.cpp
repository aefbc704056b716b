#include "core/games/SavedGame.h"
#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Proximity.h"
#include "core/play/TickModel.h"
#include "tests/core/sessions/HeadlessApp.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::samples;

class FairnessTest : public QObject, private HeadlessFixture {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void undoAndHintsAssistButOnlyAHintOutlivesARestart()
    {
        auto session = m_headless->choose(fox, variantOf("proximity"));
        playOn(*session, 1);
        session->model().undo();
        QVERIFY(session->record().assisted);
        session = m_headless->sessions.restart(*session);
        QVERIFY(!session->record().assisted);
        emit session->model().helpAsked(Help::Hint);
        QVERIFY(session->record().assisted);
        session = m_headless->sessions.restart(*session);
        QVERIFY(session->record().assisted);
        QVERIFY(session->isDealKnown());
        QVERIFY(!m_headless->sessions.rematch(*session)->record().assisted);
    }

    void theChallengeCountsUntilItIsWonHoweverItIsOpenedAgain()
    {
        m_headless->waitForChallengeOf("proximity");
        auto session = m_headless->challenge(fox);
        playOn(*session, 1);
        session = m_headless->sessions.restart(*session);
        playOn(*session);
        QVERIFY(session->summary().value().setsRecord);

        Setup byCode = session->model().setup();
        byCode.challengeDay = {};
        for (const auto& again : {m_headless->sessions.rematch(*session), m_headless->sessions.restart(*session),
                                  m_headless->challenge(fox), m_headless->deal(fox, byCode)}) {
            QVERIFY(again->isDealKnown());
            playOn(*again, Record::maxMoves, BotLevel::Expert);
            QVERIFY(!again->summary().value().setsRecord);
        }
        playOn(*m_headless->deal(m_owl, byCode));
        QVERIFY(m_headless->challenge(m_owl)->isDealKnown());
    }

    void aLostChallengeCanStillSetTheDaysRecord()
    {
        m_headless->waitForChallengeOf("pong");
        auto session = m_headless->challenge(fox);
        auto& match = dynamic_cast<TickModel&>(session->model());
        for (Move move; !match.isOver() && match.cursor() < 100'000; match.play(move))
            move.setInput(1, match.botInput(1, BotLevel::Expert));
        QVERIFY(!session->summary().value().performance.isWin());
        session = m_headless->sessions.rematch(*session);
        QVERIFY(!session->isDealKnown());
        QVERIFY(session->model().setup() == dailyChallenge(m_headless->today).setup);
    }

    void aChallengeWithABoostIsAnOrdinaryGame()
    {
        m_headless->waitForChallengeOf("morpion");
        const auto session = m_headless->challenge(fox);
        const Setup boosted = session->model().game().withBoost(session->model().setup(), 0, true);
        QVERIFY(!m_headless->sessions.rearrange(*session, {boosted, session->participants()})
                     ->model()
                     .setup()
                     .challengeDay.isValid());
    }

    void aChallengeIsComparedWithItsOwnDayOnly()
    {
        m_headless->waitForChallengeOf("proximity");
        playOn(*m_headless->challenge(fox), Record::maxMoves, BotLevel::Expert);
        const QString key = keyOf(dailyChallenge(m_headless->today).setup);
        m_headless->today = m_headless->today.addDays(1);
        while (keyOf(dailyChallenge(m_headless->today).setup) != key)
            m_headless->today = m_headless->today.addDays(1);
        const auto session = m_headless->challenge(fox);
        playOn(*session);
        QVERIFY(session->summary().value().setsRecord);
        QVERIFY(!session->summary()->previousBest);
    }

    void watchingAReplayGivesItsDealAway()
    {
        m_headless->waitForChallengeOf("proximity");
        for (const Setup& setup :
             {variantOf("memory"), variantOf("proximity"), dailyChallenge(m_headless->today).setup}) {
            playOn(*m_headless->deal(fox, setup));
            const SeatedGame best = m_headless->storage.results()
                                        .replay(m_headless->storage.standings().find(fox, setup).best.value().id)
                                        .value();
            QVERIFY(m_headless->sessions.begin(SessionManager::replay(m_owl, best))->wouldRevealDeal());
            const auto begun = m_headless->deal(m_owl, setup);
            playOn(*begun, 1);
            QVERIFY(!begun->isDealKnown());

            m_headless->sessions.begin(SessionManager::replay(m_owl, best))->model().seek(1);
            playOn(*begun, Record::maxMoves, BotLevel::Expert);
            QVERIFY(begun->isDealKnown());
            QVERIFY(m_headless->deal(m_owl, setup)->isDealKnown());
            QVERIFY(!m_headless->storage.standings().find(m_owl, setup).best);
        }
    }

    void watchingOnesOwnSolutionTeachesNothing()
    {
        const auto session = m_headless->choose(fox, variantOf("proximity"));
        playOn(*session);
        m_headless->sessions.begin(SessionManager::replay(fox, {session->record(), session->participants()}))
            ->model()
            .replayNext();
        QVERIFY(!m_headless->sessions.restart(*session)->isDealKnown());
    }

    void cardsLieInTheSamePlacesWhateverTheDeckAndSeats()
    {
        const auto shared = m_headless->deal(fox, variantOf("memory", "person person"));
        shared->giveSeat(1, m_owl);
        playOn(*shared, 2);
        QVERIFY(m_headless->deal(m_owl, variantOf("memory", {}, "{'deck': 'letters'}"))->isDealKnown());
        QVERIFY(!m_headless->deal(m_owl, variantOf("memory", {}, "{'size': [4, 4]}"))->isDealKnown());
    }

    void aGameTakenBackIsUnharmedUnlessItsCardsWereLookedAt()
    {
        auto session = m_headless->choose(fox, variantOf("memory"));
        playOn(*session, 4);
        session = m_headless->sessions.restart(*session);
        session = m_headless->resume(fox, session->abandoned().value());
        QVERIFY(!session->record().assisted);

        session = m_headless->sessions.restart(*session);
        playOn(*session, 1);
        QVERIFY(m_headless->resume(fox, session->abandoned().value())->record().assisted);
    }

    void aFileIsNeitherAFreeUndoNorSomebodyElsesMoves()
    {
        const QString blank = m_folder->filePath("vierge.recre");
        const QString begun = m_folder->filePath("partie.recre");
        const auto session = m_headless->choose(fox, variantOf("snake", {}, "{'size': [4, 4]}"));
        SavedGame::save(session->record(), blank);
        playOn(*session, 3);
        SavedGame::save(session->record(), begun);
        playOn(*session);
        const auto isAssisted = [](HeadlessApp& headless, ProfileId profile, const QString& path) {
            return headless.sessions.begin(SessionManager::file(profile, path))->record().assisted;
        };
        QVERIFY(isAssisted(*m_headless, fox, begun));
        QVERIFY(isAssisted(*m_headless, m_owl, begun));
        QVERIFY(!isAssisted(*m_headless, m_owl, blank));
        HeadlessApp otherComputer(m_folder->filePath("ailleurs"));
        QVERIFY(!isAssisted(otherComputer, fox, begun));
    }

    void cardsCannotBeLookedAtInAnotherWindow()
    {
        const auto session = m_headless->choose(fox, variantOf("memory"));
        playOn(*session, 1);
        m_headless->storage.flush();
        {
            HeadlessApp other(folder());
            playOn(*other.resume(fox, "memory"), 20);
        }
        playOn(*session);
        QVERIFY(session->record().assisted);
    }

    void aDesignedPuzzleIsForgottenOvernight()
    {
        const Setup puzzle = proximity::game().setupFor(proximity::campaign().front().options);
        emit m_headless->choose(fox, puzzle)->model().helpAsked(Help::Hint);
        QVERIFY(m_headless->choose(fox, puzzle)->isDealKnown());
        m_headless->today = m_headless->today.addDays(1);
        QVERIFY(!m_headless->choose(fox, puzzle)->isDealKnown());
    }
};

RECRE_TEST(FairnessTest)
#include "FairnessTest.moc"
