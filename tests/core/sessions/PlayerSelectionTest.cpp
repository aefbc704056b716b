#include "core/sessions/PlayerSelection.h"

#include "core/games/Catalogue.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"

using namespace recre;

namespace {

constexpr ProfileId host{1};
constexpr PlayerSelection::Candidate self{{}, host};
constexpr PlayerSelection::Candidate sister{{}, ProfileId{2}};
constexpr PlayerSelection::Candidate guest{};
constexpr PlayerSelection::Candidate easy{{BotLevel::Easy}};

PlayerSelection classicOf(const QString& id)
{
    const Game& game = *findGame(id);
    return {{game.traits().minSeats, game.traits().maxSeats}, SeatAssignment(game.classic().players, {host}), host};
}

} // namespace

class PlayerSelectionTest : public QObject {
    Q_OBJECT

private slots:
    void aGuestTakesAComputersPlaceButNotAPersons()
    {
        const Setup setup = variantOf("morpion", "easy person");
        PlayerSelection selection({gameOf(setup).traits().minSeats, gameOf(setup).traits().maxSeats},
                                  SeatAssignment(setup.players, {ProfileId{1}}), ProfileId{1});
        QVERIFY(selection.addGuest());
        QCOMPARE(selection.participants().toText(), SeatAssignment({{}, {}}, {ProfileId{1}}).toText());
        QVERIFY(!selection.addGuest());
    }

    void aSmallChildIsBoostedAgainstAnybodyElse()
    {
        PlayerSelection selection({1, 8}, SeatAssignment({SeatType{}}, {host}), host);
        selection.setProfiles({{.id = host, .audience = Audience::SmallChild},
                               {.id = sister.profile.value(), .audience = Audience::SmallChild}});
        QVERIFY(!selection.isBoosted(0));
        selection.add(sister);
        QVERIFY(!selection.isBoosted(0));
        QVERIFY(!selection.isBoosted(1));
        selection.add(easy);
        QVERIFY(selection.isBoosted(0));
        QVERIFY(selection.isBoosted(1));
        QVERIFY(!selection.isBoosted(2));

        selection.add(guest);
        selection.setBoosted(1, false);
        selection.setBoosted(3, true);
        selection.toggle(self);
        QVERIFY(!selection.isBoosted(0));
        QVERIFY(!selection.isBoosted(1));
        QVERIFY(selection.isBoosted(2));
    }

    void aNewcomerToAFullTableNeverUnseatsTheHost()
    {
        PlayerSelection selection = classicOf("morpion");
        selection.toggle(sister);
        QCOMPARE(selection.participants().toText(), "1 2");
        selection.toggle(self);
        selection.toggle(self);
        QCOMPARE(selection.participants().toText(), "2 1");
        selection.toggle(easy);
        QCOMPARE(selection.participants().toText(), "easy1 1");
    }

    void guestsAndComputersComeInNumbersAndLeaveOneByOne()
    {
        PlayerSelection selection = classicOf("snake");
        for (const PlayerSelection::Candidate& candidate : {easy, guest, easy})
            selection.add(candidate);
        QVERIFY(selection.isFull());
        QCOMPARE(selection.seatsOf(easy), (std::vector{1, 3}));
        selection.toggle(easy);
        QCOMPARE(selection.participants().toText(), "1 easy1 person1");
    }

    void aTableThatCannotPlaySaysWhy()
    {
        PlayerSelection selection = classicOf("morpion");
        selection.toggle(easy);
        QCOMPARE(selection.problem(), "");
        selection.toggle(self);
        QVERIFY(selection.problem().contains("adversaire"));
        selection.toggle(guest);
        QVERIFY(selection.problem().contains("profil"));
        selection.toggle(guest);
        selection.toggle(easy);
        QVERIFY(selection.problem().contains("qui joue"));
    }

    void theGameIsTheHostsUnlessOnlyOthersPlay()
    {
        PlayerSelection selection = classicOf("memory");
        selection.toggle(self);
        selection.toggle(easy);
        QCOMPARE(selection.owner(), host);
        selection.toggle(sister);
        QCOMPARE(selection.owner(), sister.profile);
        selection.toggle(self);
        QCOMPARE(selection.owner(), host);
    }

    void optionsFollowThePlayers()
    {
        const Game& morpion = *findGame("morpion");
        const Setup duel = morpion.withPlayers(morpion.classic(), {SeatType{}, SeatType{}});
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

RECRE_TEST(PlayerSelectionTest)
#include "PlayerSelectionTest.moc"
