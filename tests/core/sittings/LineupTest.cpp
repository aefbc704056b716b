#include "core/sittings/Lineup.h"

#include "core/games/Catalogue.h"
#include "tests/core/games/Variants.h"

#include <QTest>

using namespace recre;

namespace {

constexpr ProfileId host{1};
constexpr Lineup::Candidate self{{}, host};
constexpr Lineup::Candidate sister{{}, ProfileId{2}};
constexpr Lineup::Candidate guest{};
constexpr Lineup::Candidate easy{{BotLevel::Easy}};

Lineup classicOf(const QString& id)
{
    const Game& game = *findGame(id);
    return {{game.traits().minSeats, game.traits().maxSeats}, Roster(game.classic().players, {host}), host};
}

} // namespace

class LineupTest : public QObject {
    Q_OBJECT

private slots:
    void aGuestTakesAComputersPlaceButNotAPersons()
    {
        const Setup setup = variantOf("morpion", "easy person");
        Lineup lineup({gameOf(setup).traits().minSeats, gameOf(setup).traits().maxSeats},
                      Roster(setup.players, {ProfileId{1}}), ProfileId{1});
        QVERIFY(lineup.addGuest());
        QCOMPARE(lineup.roster().toText(), Roster({{}, {}}, {ProfileId{1}}).toText());
        QVERIFY(!lineup.addGuest());
    }

    void aSmallChildIsBoostedAgainstAnybodyElse()
    {
        Lineup lineup({1, 8}, Roster({Player{}}, {host}), host);
        lineup.meet({{.id = host, .audience = Audience::SmallChild},
                     {.id = sister.profile.value(), .audience = Audience::SmallChild}});
        QVERIFY(!lineup.isBoosted(0));
        lineup.add(sister);
        QVERIFY(!lineup.isBoosted(0) && !lineup.isBoosted(1));
        lineup.add(easy);
        QVERIFY(lineup.isBoosted(0) && lineup.isBoosted(1) && !lineup.isBoosted(2));

        lineup.add(guest);
        lineup.setBoosted(1, false);
        lineup.setBoosted(3, true);
        lineup.toggle(self);
        QVERIFY(!lineup.isBoosted(0) && !lineup.isBoosted(1) && lineup.isBoosted(2));
    }

    void aNewcomerToAFullTableNeverUnseatsTheHost()
    {
        Lineup lineup = classicOf("morpion");
        lineup.toggle(sister);
        QCOMPARE(lineup.roster().toText(), "1 2");
        lineup.toggle(self);
        lineup.toggle(self);
        QCOMPARE(lineup.roster().toText(), "2 1");
        lineup.toggle(easy);
        QCOMPARE(lineup.roster().toText(), "easy1 1");
    }

    void guestsAndComputersComeInNumbersAndLeaveOneByOne()
    {
        Lineup lineup = classicOf("snake");
        for (const Lineup::Candidate& candidate : {easy, guest, easy})
            lineup.add(candidate);
        QVERIFY(lineup.isFull());
        QCOMPARE(lineup.seatsOf(easy), (std::vector{1, 3}));
        lineup.toggle(easy);
        QCOMPARE(lineup.roster().toText(), "1 easy1 person1");
    }

    void aTableThatCannotPlaySaysWhy()
    {
        Lineup lineup = classicOf("morpion");
        lineup.toggle(easy);
        QCOMPARE(lineup.problem(), "");
        lineup.toggle(self);
        QVERIFY(lineup.problem().contains("adversaire"));
        lineup.toggle(guest);
        QVERIFY(lineup.problem().contains("profil"));
        lineup.toggle(guest);
        lineup.toggle(easy);
        QVERIFY(lineup.problem().contains("qui joue"));
    }

    void theGameIsTheHostsUnlessOnlyOthersPlay()
    {
        Lineup lineup = classicOf("memory");
        lineup.toggle(self);
        lineup.toggle(easy);
        QCOMPARE(lineup.owner(), host);
        lineup.toggle(sister);
        QCOMPARE(lineup.owner(), sister.profile);
        lineup.toggle(self);
        QCOMPARE(lineup.owner(), host);
    }

    void optionsFollowThePlayers()
    {
        const Game& morpion = *findGame("morpion");
        const Setup duel = morpion.withPlayers(morpion.classic(), {Player{}, Player{}});
        QVERIFY(!morpion.isStartFixed(duel));
        QVERIFY(morpion.withPlayers(morpion.withNextStarter(duel), morpion.classic().players) == morpion.classic());

        const Game& pong = *findGame("pong");
        const Setup rematch = pong.withNextStarter(variantOf("pong", "person person"));
        QVERIFY(pong.withPlayers(rematch, pong.classic().players) == pong.classic());
        const Setup helped = variantOf("pong", "person person", "{'left': 'large', 'right': 'giant'}");
        QCOMPARE(pong.withPlayers(helped, pong.classic().players).options,
                 variantOf("pong", {}, "{'left': 'large'}").options);
    }
};

QTEST_GUILESS_MAIN(LineupTest)
#include "LineupTest.moc"
