#include "core/games/SavedGame.h"
#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Proximity.h"
#include "tests/core/sessions/Desk.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::samples;

class FairnessTest : public QObject, private AtDesk {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void undoAndHintsAssistButOnlyAHintOutlivesARestart()
    {
        auto session = m_desk->choose(fox, variantOf("proximity"));
        playOn(*session, 1);
        session->model().undo();
        QVERIFY(session->record().assisted);
        session = m_desk->sessions.restart(*session);
        QVERIFY(!session->record().assisted);
        emit session->model().helpAsked(Help::Hint);
        QVERIFY(session->record().assisted);
        session = m_desk->sessions.restart(*session);
        QVERIFY(session->record().assisted);
        QVERIFY(session->isDealKnown());
        QVERIFY(!m_desk->sessions.rematch(*session)->record().assisted);
    }

    void theChallengeCountsUntilItIsWonHoweverItIsOpenedAgain()
    {
        auto session = m_desk->challenge(fox);
        playOn(*session, 1);
        session = m_desk->sessions.restart(*session);
        playOn(*session);
        QVERIFY(session->summary().value().setsRecord);

        Setup byCode = session->model().setup();
        byCode.challengeDay = {};
        for (const auto& again : {m_desk->sessions.rematch(*session), m_desk->sessions.restart(*session),
                                  m_desk->challenge(fox), m_desk->deal(fox, byCode)}) {
            QVERIFY(again->isDealKnown());
            playOn(*again, Record::maxMoves, BotLevel::Expert);
            QVERIFY(!again->summary().value().setsRecord);
        }
        playOn(*m_desk->deal(m_owl, byCode));
        QVERIFY(m_desk->challenge(m_owl)->isDealKnown());
    }

    void aChallengeIsComparedWithItsOwnDayOnly()
    {
        playOn(*m_desk->challenge(fox), Record::maxMoves, BotLevel::Expert);
        m_desk->today = m_desk->today.addDays(1);
        const auto session = m_desk->challenge(fox);
        playOn(*session);
        QVERIFY(session->summary().value().setsRecord);
        QVERIFY(!session->summary()->record);
    }

    void watchingAReplayGivesItsDealAway()
    {
        for (const Setup& setup : {variantOf("memory"), variantOf("proximity"), dailyChallenge(m_desk->today)}) {
            playOn(*m_desk->deal(fox, setup));
            const SeatedGame best =
                m_desk->storage.results().replay(m_desk->storage.standings().find(fox, setup).best.value().id).value();
            QVERIFY(m_desk->sessions.begin(SessionManager::replay(m_owl, best))->wouldRevealDeal());
            const auto begun = m_desk->deal(m_owl, setup);
            playOn(*begun, 1);
            QVERIFY(!begun->isDealKnown());

            m_desk->sessions.begin(SessionManager::replay(m_owl, best))->model().seek(1);
            playOn(*begun, Record::maxMoves, BotLevel::Expert);
            QVERIFY(begun->isDealKnown());
            QVERIFY(m_desk->deal(m_owl, setup)->isDealKnown());
            QVERIFY(!m_desk->storage.standings().find(m_owl, setup).best);
        }
    }

    void watchingOnesOwnSolutionTeachesNothing()
    {
        const auto session = m_desk->choose(fox, variantOf("proximity"));
        playOn(*session);
        m_desk->sessions.begin(SessionManager::replay(fox, {session->record(), session->participants()}))
            ->model()
            .replayNext();
        QVERIFY(!m_desk->sessions.restart(*session)->isDealKnown());
    }

    void cardsLieInTheSamePlacesWhateverTheDeckAndSeats()
    {
        const auto shared = m_desk->deal(fox, variantOf("memory", "person person"));
        shared->giveSeat(1, m_owl);
        playOn(*shared, 2);
        QVERIFY(m_desk->deal(m_owl, variantOf("memory", {}, "{'deck': 'letters'}"))->isDealKnown());
        QVERIFY(!m_desk->deal(m_owl, variantOf("memory", {}, "{'size': [4, 4]}"))->isDealKnown());
    }

    void aGameTakenBackIsUnharmedUnlessItsCardsWereLookedAt()
    {
        auto session = m_desk->choose(fox, variantOf("memory"));
        playOn(*session, 4);
        session = m_desk->sessions.restart(*session);
        session = m_desk->resume(fox, session->abandoned().value());
        QVERIFY(!session->record().assisted);

        session = m_desk->sessions.restart(*session);
        playOn(*session, 1);
        QVERIFY(m_desk->resume(fox, session->abandoned().value())->record().assisted);
    }

    void aFileIsNeitherAFreeUndoNorSomebodyElsesMoves()
    {
        const QString blank = m_folder->filePath("vierge.recre");
        const QString begun = m_folder->filePath("partie.recre");
        const auto session = m_desk->choose(fox, variantOf("snake", {}, "{'size': [4, 4]}"));
        SavedGame::save(session->record(), blank);
        playOn(*session, 3);
        SavedGame::save(session->record(), begun);
        playOn(*session);
        const auto isAssisted = [](Desk& desk, ProfileId profile, const QString& path) {
            return desk.sessions.begin(SessionManager::file(profile, path))->record().assisted;
        };
        QVERIFY(isAssisted(*m_desk, fox, begun));
        QVERIFY(isAssisted(*m_desk, m_owl, begun));
        QVERIFY(!isAssisted(*m_desk, m_owl, blank));
        Desk otherComputer(m_folder->filePath("ailleurs"));
        QVERIFY(!isAssisted(otherComputer, fox, begun));
    }

    void cardsCannotBeLookedAtInAnotherWindow()
    {
        const auto session = m_desk->choose(fox, variantOf("memory"));
        playOn(*session, 1);
        m_desk->storage.flush();
        {
            Desk other(folder());
            playOn(*other.resume(fox, "memory"), 20);
        }
        playOn(*session);
        QVERIFY(session->record().assisted);
    }

    void aDesignedPuzzleIsForgottenOvernight()
    {
        const Setup puzzle = proximity::game().setupFor(proximity::campaign().front().options);
        emit m_desk->choose(fox, puzzle)->model().helpAsked(Help::Hint);
        QVERIFY(m_desk->choose(fox, puzzle)->isDealKnown());
        m_desk->today = m_desk->today.addDays(1);
        QVERIFY(!m_desk->choose(fox, puzzle)->isDealKnown());
    }
};

RECRE_TEST(FairnessTest)
#include "FairnessTest.moc"
