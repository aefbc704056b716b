#include "core/games/memory/bot/Strategy.h"
#include "core/games/memory/Options.h"
#include "tests/core/games/memory/bot/Duel.h"
#include "tests/support/TestMain.h"

#include <map>
#include <set>

using namespace recre;
using namespace recre::memory;

namespace {

constexpr int mostPairs = Options::maxSide * Options::maxSide / 2;
constexpr double rounding = 1e-12;

/// The pairs left, and how many of them have had one card seen.
using Stage = std::pair<int, int>;
/// For each turn that is allowed, the mean lead in pairs that it gives, with the best play afterwards.
using Leads = std::map<NewCards, double>;

double bestOf(const Leads& leads)
{
    return std::ranges::max(leads | std::views::values);
}

/// Solves the game backwards, at every stage where a pair is still wholly unseen.
std::map<Stage, Leads> solve(bool mayTurnFirstCardBack)
{
    std::map<Stage, Leads> solved;
    const auto lead = [&](int pairs, int singles) {
        return singles == pairs ? pairs : bestOf(solved.at({pairs, singles}));
    };
    for (int pairs = 1; pairs <= mostPairs; ++pairs) {
        for (int singles = pairs - 1; singles >= 0; --singles) {
            const int strangers = 2 * (pairs - singles);
            const double cards = strangers + singles;
            const double matched = singles > 0 ? singles * (1 + lead(pairs - 1, singles - 1)) : 0;
            // A second new card makes a pair for the player, or for the opponent, or for neither.
            const double neither = strangers > 2 ? (strangers - 2) * lead(pairs, singles + 2) : 0;
            const double second = ((1 - singles) * (1 + lead(pairs - 1, singles)) - neither) / (cards - 1);
            Leads leads{{NewCards::Two, (matched + strangers * second) / cards}};
            const int idleClicks = singles + (mayTurnFirstCardBack ? 1 : 0);
            if (idleClicks >= 1)
                leads[NewCards::One] = (matched - strangers * lead(pairs, singles + 1)) / cards;
            if (idleClicks >= 2)
                leads[NewCards::None] = 0;
            solved[{pairs, singles}] = leads;
        }
    }
    return solved;
}

std::vector<Stage> stagesMisplayed(bool mayTurnFirstCardBack)
{
    std::vector<Stage> stages;
    for (const auto& [stage, leads] : solve(mayTurnFirstCardBack)) {
        if (leads.at(bestTurn(stage.first, stage.second)) < bestOf(leads) - rounding)
            stages.push_back(stage);
    }
    return stages;
}

/// The first seat is to move, and one card of each of `singles` pairs has been seen, the last of them just now.
Table tableAt(int pairs, int singles, int seats = 2)
{
    Table table({pairs, 2}, seats, Random(1));
    std::vector<Cell> shown = cardsLeft(table, false);
    std::erase_if(shown, [&](Cell cell) { return table.at(cell).pair >= singles || table.at(cell).half == 1; });
    while (shown.size() % seats != 0)
        shown.insert(shown.begin(), Cell(shown.front()));
    for (const Cell cell : shown) {
        table.click(cell);
        table.click(cell);
    }
    return table;
}

/// Over several turns of the expert from this table, leaving out those whose first card was the match of a known one.
std::set<NewCards> turnsPlayed(const Table& start)
{
    std::set<NewCards> turns;
    for (int seed = 0; seed < 40; ++seed) {
        Table table = start;
        Random random(seed);
        table.click(computer(BotLevel::Expert)(table, random.fork()));
        if (CardMemory(table, BotLevel::Expert).usefulCard())
            continue;
        table.click(computer(BotLevel::Expert)(table, random.fork()));
        turns.insert(static_cast<NewCards>(cardsLeft(start, false).size() - cardsLeft(table, false).size()));
    }
    return turns;
}

/// Turns a known card up and back whenever there is one.
Cell stalling(const Table& table, Random random)
{
    const std::vector<Cell> known = cardsLeft(table, true);
    return table.first().value_or(random.pick(known.empty() ? cardsLeft(table, false) : known));
}

} // namespace

class StrategyTest : public QObject {
    Q_OBJECT

private slots:
    void theStrategyIsTheBestUnderThePapersRules() { QCOMPARE(stagesMisplayed(false), std::vector<Stage>{}); }

    void turningTheFirstCardBackWouldChangeItOnlyAtFiveStages()
    {
        QCOMPARE(stagesMisplayed(true), (std::vector<Stage>{{3, 0}, {3, 1}, {5, 0}, {5, 1}, {6, 1}}));
    }

    void theExpertFollowsIt()
    {
        for (int pairs = 2; pairs <= 12; ++pairs) {
            for (int singles = 0; singles < pairs; ++singles)
                QCOMPARE(turnsPlayed(tableAt(pairs, singles)), std::set{bestTurn(pairs, singles)});
        }
    }

    void itAnswersAPassWithTheBestOfTheOtherTurns()
    {
        Table table = tableAt(8, 7);
        for (int click = 0; click < 2; ++click)
            table.click(computer(BotLevel::Expert)(table, Random(click)));
        QCOMPARE(cardsLeft(table, true).size(), 7U);
        QCOMPARE(turnsPlayed(table), std::set{NewCards::Two});
        for (const auto& [stage, leads] : solve(false)) {
            if (bestTurn(stage.first, stage.second) == NewCards::None)
                QVERIFY(leads.at(NewCards::Two) > leads.at(NewCards::One));
        }
    }

    void itMayPassAfterTakingAKnownPair()
    {
        Table table = tableAt(9, 8);
        const auto cards = cardsLeft(table, false);
        const Cell match = *std::ranges::find_if(cards, [&](Cell cell) { return table.at(cell).pair == 0; });
        table.click(match);
        table.click(match);
        for (int click = 0; click < 2; ++click)
            table.click(computer(BotLevel::Expert)(table, Random(click)));
        QCOMPARE(table.pairsLeft(), 8);
        QCOMPARE(turnsPlayed(table), std::set{NewCards::None});
    }

    void aloneOrAmongSeveralItAlwaysTurnsNewCards()
    {
        for (const int seats : {1, 3, 4}) {
            for (const int singles : {6, 7})
                QCOMPARE(turnsPlayed(tableAt(8, singles, seats)), std::set{NewCards::Two});
        }
    }

    void itsChoiceOwesNothingToTheCardsNeverTurned()
    {
        // Deals in which the same cells have been seen, and hold no pair, look alike.
        for (const int singles : {4, 5}) {
            std::set<Cell> choices;
            int deals = 0;
            for (int seed = 0; seed < 200; ++seed) {
                Table table({4, 3}, 2, Random(seed));
                for (int click = 0; click < 2 * singles; ++click)
                    table.click(table.size().cellAt(click / 2));
                if (const CardMemory cardMemory(table, BotLevel::Expert); !cardMemory.usefulCard()) {
                    choices.insert(cardMemory.choose(Random(5)));
                    ++deals;
                }
            }
            QVERIFY(deals > 20);
            QCOMPARE(choices.size(), 1U);
        }
    }

    void itBeatsAPerfectMemoryWithNoStrategy()
    {
        const auto [won, lost] = series({6, 6}, {computer(BotLevel::Expert), eager}, 1000);
        QVERIFY(2 * won > 3 * lost);
    }

    void aGameAlwaysEnds()
    {
        for (const Contestant& opponent : {computer(BotLevel::Expert), Contestant(stalling)}) {
            const std::array contestants{computer(BotLevel::Expert), opponent};
            for (int seed = 0; seed < 280; ++seed) {
                Random random(seed);
                Table table({2 + seed % 7, random.between(2, 8)}, 2, random.fork());
                // Of two turns in a row, one at least shows a new card or takes a pair.
                const int mostTurns = 2 * (table.size().area() + table.pairCount());
                while (!table.isOver()) {
                    QVERIFY(table.click(contestants[(table.seatToMove() + seed) % 2](table, random.fork())));
                    QVERIFY(table.turns() <= mostTurns);
                }
            }
        }
    }
};

RECRE_TEST(StrategyTest)
#include "StrategyTest.moc"
