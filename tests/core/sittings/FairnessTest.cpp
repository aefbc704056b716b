#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Proximity.h"
#include "tests/core/sittings/Desk.h"

#include <QTemporaryDir>
#include <QTest>

using namespace recre;
using namespace recre::samples;
using namespace std::chrono_literals;

class FairnessTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_desk.reset();
        m_folder.emplace();
        relaunch();
        m_owl = m_desk->storage.addProfile("Hibou", "owl");
    }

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
                m_desk->storage.replay(m_desk->storage.standing(fox, setup).best.value().id).value();
            const auto replay = m_desk->sittings.begin(Sittings::replay(m_owl, best));
            QVERIFY(replay->wouldGiveDealAway());
            const auto begun = m_desk->deal(m_owl, setup);
            playOn(*begun, 1);
            QVERIFY(!begun->isDealKnown());

            replay->model().seek(1);
            playOn(*begun, Record::maxMoves, BotLevel::Expert);
            QVERIFY(begun->isDealKnown() && m_desk->deal(m_owl, setup)->isDealKnown());
            QVERIFY(!m_desk->storage.standing(m_owl, setup).best);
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

    void aDesignedPuzzleIsForgottenOvernight()
    {
        const Setup puzzle = proximity::game().setupFor(proximity::campaign().front().options);
        emit m_desk->choose(fox, puzzle)->model().helpAsked(Help::Hint);
        QVERIFY(m_desk->choose(fox, puzzle)->isDealKnown());
        m_desk->today = m_desk->today.addDays(1);
        QVERIFY(!m_desk->choose(fox, puzzle)->isDealKnown());
    }

private:
    QString folder() const { return m_folder->path(); }
    void relaunch() { m_desk.emplace(folder()); }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Desk> m_desk;
    ProfileId m_owl{};
};

QTEST_GUILESS_MAIN(FairnessTest)
#include "FairnessTest.moc"
