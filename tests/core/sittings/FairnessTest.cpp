#include "core/games/SavedGame.h"
#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Proximity.h"
#include "tests/core/sittings/Desk.h"

#include <QTest>

using namespace recre;
using namespace recre::samples;

class FairnessTest : public QObject, private AtDesk {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void undoAndHintsAssistButOnlyAHintOutlivesARestart()
    {
        auto sitting = m_desk->choose(fox, variantOf("proximity"));
        playOn(*sitting, 1);
        sitting->model().undo();
        QVERIFY(sitting->record().assisted);
        sitting = m_desk->sittings.restart(*sitting);
        QVERIFY(!sitting->record().assisted);
        emit sitting->model().helpAsked(Help::Hint);
        QVERIFY(sitting->record().assisted);
        sitting = m_desk->sittings.restart(*sitting);
        QVERIFY(sitting->record().assisted && sitting->isDealKnown());
        QVERIFY(!m_desk->sittings.rematch(*sitting)->record().assisted);
    }

    void theChallengeCountsUntilItIsWonHoweverItIsOpenedAgain()
    {
        auto sitting = m_desk->challenge(fox);
        playOn(*sitting, 1);
        sitting = m_desk->sittings.restart(*sitting);
        playOn(*sitting);
        QVERIFY(sitting->verdict().value().setsRecord);

        Setup byCode = sitting->model().setup();
        byCode.challengeDay = {};
        for (const auto& again : {m_desk->sittings.rematch(*sitting), m_desk->sittings.restart(*sitting),
                                  m_desk->challenge(fox), m_desk->deal(fox, byCode)}) {
            QVERIFY(again->isDealKnown());
            playOn(*again, Record::maxMoves, BotLevel::Expert);
            QVERIFY(!again->verdict().value().setsRecord);
        }
        playOn(*m_desk->deal(m_owl, byCode));
        QVERIFY(m_desk->challenge(m_owl)->isDealKnown());
    }

    void aChallengeIsComparedWithItsOwnDayOnly()
    {
        playOn(*m_desk->challenge(fox), Record::maxMoves, BotLevel::Expert);
        m_desk->today = m_desk->today.addDays(1);
        const auto sitting = m_desk->challenge(fox);
        playOn(*sitting);
        QVERIFY(sitting->verdict().value().setsRecord && !sitting->verdict()->record);
    }

    void watchingAReplayGivesItsDealAway()
    {
        for (const Setup& setup : {variantOf("memory"), variantOf("proximity"), dailyChallenge(m_desk->today)}) {
            playOn(*m_desk->deal(fox, setup));
            const SeatedGame best =
                m_desk->storage.results().replay(m_desk->storage.standings().find(fox, setup).best.value().id).value();
            QVERIFY(m_desk->sittings.begin(Sittings::replay(m_owl, best))->wouldGiveDealAway());
            const auto begun = m_desk->deal(m_owl, setup);
            playOn(*begun, 1);
            QVERIFY(!begun->isDealKnown());

            m_desk->sittings.begin(Sittings::replay(m_owl, best))->model().seek(1);
            playOn(*begun, Record::maxMoves, BotLevel::Expert);
            QVERIFY(begun->isDealKnown() && m_desk->deal(m_owl, setup)->isDealKnown());
            QVERIFY(!m_desk->storage.standings().find(m_owl, setup).best);
        }
    }

    void watchingOnesOwnSolutionTeachesNothing()
    {
        const auto sitting = m_desk->choose(fox, variantOf("proximity"));
        playOn(*sitting);
        m_desk->sittings.begin(Sittings::replay(fox, {sitting->record(), sitting->roster()}))->model().replayNext();
        QVERIFY(!m_desk->sittings.restart(*sitting)->isDealKnown());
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
        auto sitting = m_desk->choose(fox, variantOf("memory"));
        playOn(*sitting, 4);
        sitting = m_desk->sittings.restart(*sitting);
        sitting = m_desk->resume(fox, sitting->abandoned().value());
        QVERIFY(!sitting->record().assisted);

        sitting = m_desk->sittings.restart(*sitting);
        playOn(*sitting, 1);
        QVERIFY(m_desk->resume(fox, sitting->abandoned().value())->record().assisted);
    }

    void aFileIsNeitherAFreeUndoNorSomebodyElsesMoves()
    {
        const QString blank = m_folder->filePath("vierge.recre");
        const QString begun = m_folder->filePath("partie.recre");
        const auto sitting = m_desk->choose(fox, variantOf("snake", {}, "{'size': [4, 4]}"));
        SavedGame::save(sitting->record(), blank);
        playOn(*sitting, 3);
        SavedGame::save(sitting->record(), begun);
        playOn(*sitting);
        const auto isAssisted = [](Desk& desk, ProfileId profile, const QString& path) {
            return desk.sittings.begin(Sittings::file(profile, path))->record().assisted;
        };
        QVERIFY(isAssisted(*m_desk, fox, begun) && isAssisted(*m_desk, m_owl, begun));
        QVERIFY(!isAssisted(*m_desk, m_owl, blank));
        Desk otherComputer(m_folder->filePath("ailleurs"));
        QVERIFY(!isAssisted(otherComputer, fox, begun));
    }

    void cardsCannotBeLookedAtInAnotherWindow()
    {
        const auto sitting = m_desk->choose(fox, variantOf("memory"));
        playOn(*sitting, 1);
        m_desk->storage.flush();
        {
            Desk other(folder());
            playOn(*other.resume(fox, "memory"), 20);
        }
        playOn(*sitting);
        QVERIFY(sitting->record().assisted);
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

QTEST_GUILESS_MAIN(FairnessTest)
#include "FairnessTest.moc"
