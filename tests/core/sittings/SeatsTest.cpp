#include "core/games/GameCode.h"
#include "core/games/pong/Model.h"
#include "tests/core/sittings/Desk.h"

#include <QTest>

using namespace recre;
using namespace recre::samples;

namespace {

int firstSeat(const GameModel& model)
{
    if (const auto* match = dynamic_cast<const pong::Model*>(&model))
        return match->match().court().ball().approachedSeat();
    return dynamic_cast<const TurnModel&>(model).seatToMove();
}

Sitter starterOf(const Sitting& sitting)
{
    return sitting.roster()[firstSeat(sitting.model())];
}

} // namespace

class SeatsTest : public QObject, private AtDesk {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void eachProfileGetsItsResultAndEitherResumes_data()
    {
        QTest::addColumn<QString>("game");
        for (const Game* game : catalogue()) {
            if (game->traits().maxSeats > 1)
                QTest::newRow(qPrintable(game->id())) << game->id();
        }
    }

    void eachProfileGetsItsResultAndEitherResumes()
    {
        QFETCH(QString, game);
        const Setup duel = variantOf(game, "person person");
        auto sitting = m_desk->choose(fox, duel);
        QVERIFY(sitting->roster()[1].isGuest());
        playOn(*sitting, 2, BotLevel::Easy);
        sitting->giveSeat(1, m_owl);
        sitting.reset();

        relaunch();
        sitting = m_desk->resume(m_owl, game);
        QCOMPARE(sitting->model().cursor(), 2);
        playOn(*sitting, Record::maxMoves, BotLevel::Easy);
        const std::optional<int> winner = sitting->model().winner();
        const Series series = sitting->series();
        sitting.reset();

        relaunch();
        for (int seat = 0; const ProfileId profile : {fox, m_owl}) {
            const Result result = m_desk->storage.results().history(profile, game, keyOf(duel), 9).at(0);
            QCOMPARE(result.performance.outcome, !winner          ? Outcome::Drawn
                                                 : winner == seat ? Outcome::Won
                                                                  : Outcome::Lost);
            QVERIFY(!result.performance.score && m_desk->sittings.waiting(profile).empty());
            QCOMPARE(m_desk->storage.results().replay(result.id).value().roster, Roster(duel.players, {fox, m_owl}));

            const auto next = m_desk->sittings.begin(m_desk->sittings.continueSeries(profile, *findGame(game)).value());
            QCOMPARE(next->series(), series);
            QCOMPARE(series.winsOf(next->roster()[next->roster().seatOf(profile).value()]), winner == seat++ ? 1 : 0);
        }
    }

    void aChosenCompanyResumesItsOwnGameOnly()
    {
        const Setup duel = variantOf("morpion", "person person");
        const auto sit = [&](std::optional<ProfileId> first, std::optional<ProfileId> second) {
            return m_desk->sittings.begin(m_desk->sittings.choose(fox, {duel, Roster(duel.players, {first, second})}));
        };
        playOn(*sit(fox, m_owl), 2);
        const auto kindsFor = [&](const Roster& roster) {
            return m_desk->sittings.resumableKinds(fox, gameOf(duel), roster);
        };
        QCOMPARE(kindsFor(Roster(duel.players, {m_owl, fox})), QStringList(kindOf(duel)));
        QCOMPARE(kindsFor(Roster(duel.players, {fox})), QStringList());
        const auto withGuest = sit(fox, std::nullopt);
        QVERIFY(withGuest->roster()[1].isGuest() && withGuest->model().moveCount() == 0);
        QCOMPARE(sit(m_owl, fox)->model().moveCount(), 2);
    }

    void joiningAGameLeavesOnesOwnChoiceAlone()
    {
        const Setup gentle = variantOf("snake", {}, "{'gentle': true}");
        m_desk->choose(m_owl, gentle);
        const auto duel = m_desk->choose(fox, variantOf("snake", "person person"));
        duel->giveSeat(1, m_owl);
        playOn(*duel, Record::maxMoves, BotLevel::Easy);
        QVERIFY(m_desk->storage.choices().last(m_owl, "snake").value().setup.options == gentle.options);

        m_desk->today = m_desk->today.addDays(1);
        QVERIFY(!m_desk->sittings.continueSeries(m_owl, *findGame("snake")));
        QCOMPARE(m_desk->choose(m_owl, variantOf("snake", "person person"))->series(), duel->series());
    }

    void aRematchLetsAnotherStart()
    {
        for (const Setup& setup :
             {variantOf("memory", "person person easy"), variantOf("morpion", "person person"),
              variantOf("morpion", "person person", "{'alternate': true}"), variantOf("pong", "person person")}) {
            auto sitting = m_desk->choose(fox, setup);
            QStringList starters;
            for (int game = 0; game <= setup.seatCount(); ++game) {
                starters << starterOf(*sitting).key();
                QVERIFY(GameCode::read(GameCode::write(sitting->model().setup()).value()) == sitting->model().setup());
                sitting = m_desk->sittings.rematch(*sitting);
            }
            QCOMPARE(starters.front(), starters.back());
            QCOMPARE(starters.removeDuplicates(), 1);
        }
        const auto classic = m_desk->sittings.rematch(*m_desk->choose(fox, variantOf("morpion")));
        QCOMPARE(starterOf(*classic).profile, fox);
    }

    void swappingTakesTheScoreAndTheHandicapAlong()
    {
        auto sitting = m_desk->choose(fox, variantOf("pong", "person person", "{'points': 5, 'left': 'giant'}"));
        playOn(*sitting, Record::maxMoves, BotLevel::Easy);
        const int winner = sitting->model().winner().value();
        sitting = m_desk->sittings.swapSeats(*sitting);
        QCOMPARE(sitting->roster().seatOf(fox), 1);
        QCOMPARE(sitting->model().setup().options["right"].toString(), "giant");
        QCOMPARE(sitting->series().winsOf(sitting->roster()[1 - winner]), 1);
        sitting->resetSeries();
        QVERIFY(!m_desk->sittings.rematch(*sitting)->series().hasBegun());
    }

    void peopleStayTogetherFromOneGameToAnother()
    {
        m_desk->choose(fox, variantOf("morpion", "person person"))->giveSeat(1, m_owl);
        QCOMPARE(m_desk->choose(fox, variantOf("pong", "person person"))->roster().seatOf(m_owl), 1);
        QVERIFY(!m_desk->choose(fox, variantOf("pong"))->roster().seatOf(m_owl));
        const Roster four = m_desk->choose(fox, variantOf("snake", "easy person person person"))->roster();
        QCOMPARE(four.toText(), "easy1 1 2 person1");
        QVERIFY(m_desk->choose(m_owl, variantOf("memory", "person person"))->roster()[1].isGuest());
    }

    void aBoostDoesNotPassToWhoeverTakesTheSeat()
    {
        const ProfileId child = m_desk->storage.profiles().add("Lapin", "rabbit", Audience::SmallChild);
        const Setup boosted = variantOf("memory", "person person", "{'boosts': 1}");
        const auto playWith = [this](const Setup& setup, ProfileId other) {
            const Seating seating{setup, Roster(setup.players, {fox, other})};
            m_desk->sittings.begin(m_desk->sittings.choose(fox, seating, Sittings::Match::Kind));
        };
        playWith(boosted, child);
        QVERIFY(gameOf(boosted).isBoosted(m_desk->sittings.seatingFor(fox, boosted).setup, 1));

        playWith(variantOf("morpion", "person person"), m_owl);
        const auto sitting = m_desk->choose(fox, boosted);
        QCOMPARE(sitting->roster()[1].profile, m_owl);
        QVERIFY(!gameOf(boosted).isBoosted(sitting->model().setup(), 1));
    }

    void whoeverOpensAGameFindsItEvenWithNoSeat()
    {
        const auto sitting = m_desk->choose(fox, variantOf("morpion", "person person"));
        sitting->giveSeat(0, m_owl);
        playOn(*sitting, 1);
        QCOMPARE(m_desk->resume(fox, "morpion"), sitting);
        playOn(*sitting);
        QCOMPARE(m_desk->storage.standings().tally(fox, "morpion").played, 0);
        QCOMPARE(m_desk->storage.standings().tally(m_owl, "morpion").played, 1);
    }

    void anotherOpponentMeansAnotherGame()
    {
        const ProfileId cat = m_desk->storage.profiles().add("Chat", "cat");
        const auto first = m_desk->choose(fox, variantOf("morpion", "person person"));
        QCOMPARE(m_desk->sittings.reseat(first, 1, m_owl), first);
        playOn(*first, 2);
        const auto second = m_desk->sittings.reseat(first, 1, cat);
        QVERIFY(second->model().moveCount() == 0 && second->roster().seatOf(cat) == 1);
        QCOMPARE(m_desk->resume(m_owl, "morpion")->roster(), Roster(first->model().setup().players, {fox, m_owl}));
    }

    void aProfileNeverHasTwoSeatsAndGuestsKeepTheirNumbers()
    {
        const std::vector players{Player{}, Player{}, Player{}, Player{BotLevel::Hard}};
        Roster roster(players, {fox});
        roster.give(2, fox);
        roster.give(3, m_owl);
        QCOMPARE(roster.toText(), "person2 person1 1 hard1");
        QCOMPARE(Roster::fromText(players, roster.toText()), roster);
        QCOMPARE(Roster::fromText(players, {}), Roster(players));
        const QString company = roster.companyKey();
        roster.rotate();
        QCOMPARE(roster.companyKey(), company);
    }
};

QTEST_GUILESS_MAIN(SeatsTest)
#include "SeatsTest.moc"
