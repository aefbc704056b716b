#include "core/games/GameCode.h"
#include "core/games/memory/Model.h"
#include "core/games/morpion/Model.h"
#include "core/games/snake/Model.h"
#include "core/games/snake/ShippedLevels.h"
#include "tests/core/games/Variants.h"
#include "tests/core/games/morpion/Drawing.h"
#include "tests/core/games/snake/Lettering.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

#include <QRegularExpression>

using namespace recre;
using namespace std::chrono_literals;

namespace {

constexpr std::array sharedGames{"memory", "morpion", "snake", "pong"};

std::unique_ptr<GameModel> started(const Setup& setup, int seed = 0)
{
    return gameOf(setup).start(gameOf(setup).dealt(setup, seed));
}

/// Turns two cards that do not go together.
void miss(memory::Table& table)
{
    std::optional<Cell> first;
    for (const Cell cell : table.size().cells()) {
        if (table.at(cell).state == memory::Card::State::Gone)
            continue;
        first = first.value_or(cell);
        if (table.at(cell).pair != table.at(first.value()).pair) {
            table.click(first.value());
            table.click(cell);
            return;
        }
    }
}

snake::World boostedWorld(const QStringList& rows, int seat)
{
    return {snake::lettered(rows), Random(1), false, snake::FoodExpiryMode::Staggered, Boosts().with(seat)};
}

/// Out of `games`, with computers in every seat; -1 if one does not end.
int firstSeatsWins(const Setup& setup, BotLevel level, int games)
{
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
        const auto model = started(setup, seed);
        while (model->cursor() < 20'000 && !model->isOver() && model->play(model->botMove(level))) {
        }
        if (!model->isOver())
            return -1;
        wins += model->winner() == 0 ? 1 : 0;
    }
    return wins;
}

} // namespace

class BoostsTest : public QObject {
    Q_OBJECT

private slots:
    void aBoostHasItsOwnRecordsAndCodeAndLeavesNoTrace()
    {
        for (const char* id : sharedGames) {
            const Setup plain = variantOf(id, "person easy");
            const Game& game = gameOf(plain);
            const Setup boosted = game.withBoost(plain, 0, true);
            QVERIFY(game.isBoosted(boosted, 0));
            QVERIFY(!game.isBoosted(boosted, 1));
            QVERIFY(!game.handicapName(boosted, 0).isEmpty());
            QVERIFY(game.handicapName(boosted, 1).isEmpty());
            QVERIFY(game.variant(boosted).key != game.variant(plain).key);
            QVERIFY(game.variant(boosted).name != game.variant(plain).name);
            QVERIFY(GameCode::read(GameCode::write(boosted).value()) == boosted);
            QVERIFY(game.withBoost(boosted, 0, false) == plain);
            // Pong's paddles are as old as its first rules.
            QCOMPARE(boosted.rules > plain.rules, game.id() != "pong");
        }
    }

    void aBoostMovesAndLeavesWithItsPlayer()
    {
        for (const char* id : sharedGames) {
            const Game& game = *findGame(id);
            Setup setup = game.withBoost(
                variantOf(id, game.traits().maxSeats > 2 ? "person person easy" : "person easy"), 0, true);
            QVERIFY(game.isBoosted(game.withPlayers(setup, {SeatType{}, SeatType{}}), 0));
            QVERIFY(!game.isBoosted(game.withPlayers(setup, {SeatType{BotLevel::Easy}, SeatType{}}), 0));
            const QString key = game.variant(setup).key;
            for (int holder = setup.seatCount() - 1; holder >= 0; --holder) {
                setup = game.rotated(setup);
                QCOMPARE(game.variant(setup).key, key);
                for (int seat = 0; seat < setup.seatCount(); ++seat)
                    QCOMPARE(game.isBoosted(setup, seat), seat == holder);
            }
        }
        const Setup duel = variantOf("memory", "person easy", "{'boosts': 0}");
        QVERIFY(gameOf(duel).withPlayers(duel, {SeatType{}}) == gameOf(duel).classic());
    }

    void aBoostForNobodyIsRefused()
    {
        for (const char* id : {"memory", "morpion", "snake"}) {
            VERIFY_REFUSED(started(variantOf(id, "person easy", "{'boosts': 2}")), "place vide");
            VERIFY_REFUSED(variantOf(id, "person easy", "{'boosts': '0,x'}"), "de 0 à 3");
        }
        VERIFY_REFUSED(started(variantOf("snake", {}, "{'boosts': 0}")), "à plusieurs");
    }

    void theStrongComputersGiveNoFeatToABoostedPlayer()
    {
        int checked = 0;
        for (const char* id : sharedGames) {
            for (const Achievement& feat : findGame(id)->achievements()) {
                const QString level = QRegularExpression("hard|expert").match(feat.variants).captured();
                if (level.isEmpty())
                    continue;
                const Setup setup = variantOf(id, level + " person");
                const Game& game = gameOf(setup);
                const QRegularExpression variants(feat.variants);
                QVERIFY(game.variant(setup).key.contains(variants));
                QVERIFY(!game.variant(game.withBoost(setup, 1, true)).key.contains(variants));
                ++checked;
            }
        }
        QCOMPARE(checked, 5);
    }

    void memoryGivesOneSecondChanceEachTimeRound()
    {
        memory::Table table({4, 4}, 2, Random(1), Boosts().with(0));
        for (const int next : {0, 1, 0, 0, 1}) {
            const int before = table.seatToMove();
            miss(table);
            QCOMPARE(table.seatToMove(), next);
            QCOMPARE(table.isSecondChance(), next == before);
        }
    }

    void boostedGamesEndAndFavourTheBoosted()
    {
        const Setup cards = variantOf("memory", "person person", "{'size': [5, 4], 'boosts': 0}");
        for (const BotLevel level : allBotLevels)
            QVERIFY(firstSeatsWins(cards, level, 40) > 20);
        for (const int level : {1, 6, 115}) {
            const QByteArray settings = "{'rounds': 1, 'boosts': 0, 'shipped': " + QByteArray::number(level) + '}';
            QVERIFY(firstSeatsWins(variantOf("snake", "person person", settings), BotLevel::Easy, 6) > 0);
        }
    }

    void theGuardianShowsWhatIsMostPressing()
    {
        using namespace morpion;
        const auto shows = [](const Board& board, Reason reason, const std::vector<Cell>& cells) {
            const auto alert = alertFor(board);
            return alert && alert->reason == reason && alert->cells == cells;
        };
        QVERIFY(shows(drawn({"XX.", "OO.", "..."}), Reason::Wins, {{2, 0}}));
        QVERIFY(shows(drawn({"X..", "OO.", "..X"}), Reason::Blocks, {{2, 1}}));
        QVERIFY(!alertFor(drawn({"XO.", "X..", "O.."})));
        const QStringList three{".........", "...OOO...", "........."};
        QVERIFY(shows(drawn(three, Mark::Cross, 5), Reason::StopsFork, {{2, 1}, {6, 1}}));
        QVERIFY(shows(drawn(three, Mark::Nought, 5), Reason::Forks, {{2, 1}, {6, 1}}));
        QVERIFY(!alertFor(drawn({".........", "..XOOO...", "........."}, Mark::Cross, 5)));
    }

    void theGuardianHelpsOneSeatAndIsNoAssistance()
    {
        const auto model = started(variantOf("morpion", "person person", "{'boosts': 0}"));
        QList<bool> alerts;
        for (const Cell cell : {Cell{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}}) {
            model->play(Move(cell));
            alerts << dynamic_cast<morpion::Model&>(*model).alert().has_value();
        }
        QCOMPARE(alerts, (QList{false, false, false, true, false}));
        QVERIFY(!model->record().assisted);
    }

    void onlyTheBoostedSnakeSurvivesAnObstacle()
    {
        snake::World world = boostedWorld({"...ab", "..AB.", "*...."}, 0);
        QCOMPARE(world.delay(), 350ms);
        world.step({});
        QVERIFY(world.snakes()[0].stalled);
        QVERIFY(!world.isOver());
        world.step({});
        QCOMPARE(world.snakes()[1].crash, snake::Obstacle::Edge);
        QCOMPARE(world.winner(), 0);
    }

    void theBoostedSnakeGivesWayHeadOn()
    {
        for (const int seat : {0, 1}) {
            snake::World world = boostedWorld({"ab*BA", "....."}, seat);
            world.step({});
            QVERIFY(world.snakes()[seat].stalled);
            QVERIFY(!world.isOver());
            QCOMPARE(world.snakes()[1 - seat].score, 1);
        }
    }

    void snakesSpeedHasItsOwnRecordsAndCode()
    {
        const Game& game = *findGame("snake");
        QVERIFY(variantOf("snake", {}, "{'speed': 'normal'}") == game.classic());
        const Setup slow = variantOf("snake", {}, "{'speed': 'slow'}");
        const Setup fast = variantOf("snake", {}, "{'speed': 'fast'}");
        QCOMPARE(started(slow)->moveDuration(), 252ms);
        QCOMPARE(started(fast)->moveDuration(), 126ms);
        QCOMPARE(game.variant(slow).key, "1/slow");
        QCOMPARE(fast.rules, 3);
        QVERIFY(GameCode::read(GameCode::write(fast).value()) == fast);
    }

    void aChildWhoWandersAndStopsToThinkEarnsThreeGentleStars()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const auto model = started(findGame("snake")->gentlest(), seed);
            const snake::World& world = dynamic_cast<snake::Model&>(*model).world();
            Random random(seed);
            // Half of the turns are missed, and each obstacle takes some five seconds.
            while (!model->isOver())
                model->play(random.chance(world.snakes().front().stalled ? 93 : 50) ? Move()
                                                                                    : model->botMove(BotLevel::Easy));
            QCOMPARE(model->performance(0).stars, 3);
            model->markAssisted();
            QCOMPARE(model->performance(0).stars, 1);
        }
    }
};

RECRE_TEST(BoostsTest)
#include "BoostsTest.moc"
