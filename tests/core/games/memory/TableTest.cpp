#include "core/games/memory/Table.h"
#include "core/games/memory/Options.h"
#include "tests/support/TestMain.h"

#include <map>

using namespace recre;
using namespace recre::memory;

namespace {

/// One character for each card: `?` face down, `-` gone.
QStringList shown(const Table& table)
{
    return table.rows().replaceInStrings(" ", "");
}

/// The cards as they would be face up.
QStringList faces(const Table& table)
{
    QStringList rows(table.size().height);
    for (const Cell cell : table.size().cells())
        rows[cell.y] += table.at(cell).pair < 0 ? '-' : static_cast<char>('0' + table.at(cell).pair);
    return rows;
}

/// Looks for the seed that deals:  0 1 2
///                                 2 0 1
Table smallTable(int seats = 1)
{
    for (int seed = 0;; ++seed) {
        if (Table table({3, 2}, seats, Random(seed)); faces(table) == QStringList{"012", "201"})
            return table;
    }
}

void click(Table& table, std::initializer_list<Cell> cells)
{
    for (const Cell cell : cells)
        table.click(cell);
}

/// The rules once more, with nothing but lists of cells.
struct Referee {
    Table deal;
    std::vector<Cell> up;
    std::vector<Cell> gone;
    std::vector<int> won;
    int seat = 0;
    int turns = 0;

    bool click(Cell cell)
    {
        if (!deal.size().contains(cell) || deal.at(cell).pair < 0 || std::ranges::count(gone, cell) > 0)
            return false;
        if (up.size() != 1) {
            up = {cell};
            ++turns;
        } else if (cell != up[0] && deal.at(cell).pair == deal.at(up[0]).pair) {
            gone.insert(gone.end(), {cell, up[0]});
            up.clear();
            ++won[seat];
        } else {
            up = cell == up[0] ? std::vector<Cell>{} : std::vector{up[0], cell};
            seat = (seat + 1) % static_cast<int>(won.size());
        }
        return true;
    }

    Card::State stateAt(Cell cell) const
    {
        if (deal.at(cell).pair < 0 || std::ranges::count(gone, cell) > 0)
            return Card::State::Gone;
        return std::ranges::count(up, cell) > 0 ? Card::State::FaceUp : Card::State::FaceDown;
    }
};

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void theClassicTableHas18ShuffledPairsFaceDown()
    {
        const Table table(Options{}.size, 1, Random(1));
        QCOMPARE(shown(table), QStringList(6, "??????"));
        std::map<int, int> halves;
        for (const Cell cell : table.size().cells())
            halves[table.at(cell).pair] += 1 + table.at(cell).half;
        QCOMPARE(halves.size(), 18U);
        QVERIFY(std::ranges::all_of(halves, [](const auto& pair) { return pair.second == 3; }));
        QVERIFY(faces(table) != faces(Table(Options{}.size, 1, Random(2))));
    }

    void anOddTableLeavesItsMiddleEmpty()
    {
        Table table({3, 3}, 1, Random(1));
        QCOMPARE(shown(table), (QStringList{"???", "?-?", "???"}));
        QVERIFY(!table.click({1, 1}));
    }

    void aSecondClickTurnsTheFirstCardBack()
    {
        Table table = smallTable();
        QCOMPARE(table.click({1, 0})->kind, Flip::Kind::First);
        QCOMPARE(shown(table), (QStringList{"?1?", "???"}));
        QCOMPARE(table.click({1, 0})->kind, Flip::Kind::TurnedBack);
        QCOMPARE(shown(table), (QStringList{"???", "???"}));
        QCOMPARE(table.turns(), 1);
    }

    void aPairLeavesTheTable()
    {
        Table table = smallTable();
        table.click({0, 0});
        QCOMPARE(table.click({1, 1})->kind, Flip::Kind::Match);
        QCOMPARE(shown(table), (QStringList{"-??", "?-?"}));
        QVERIFY(!table.click({0, 0}));
    }

    void aMissStaysUpUntilTheNextClickOnACard()
    {
        Table table = smallTable();
        click(table, {{0, 0}, {1, 1}, {1, 0}});
        QCOMPARE(table.click({2, 0})->kind, Flip::Kind::Miss);
        click(table, {{0, 0}, {9, 9}});
        QCOMPARE(shown(table), (QStringList{"-12", "?-?"}));
        QCOMPARE(table.click({0, 1})->hidden, (std::vector<Cell>{{1, 0}, {2, 0}}));
        QCOMPARE(shown(table), (QStringList{"-??", "2-?"}));
        QCOMPARE(table.turns(), 3);
    }

    void aMissedCardCanBeTheNextFirstCard()
    {
        Table table = smallTable();
        click(table, {{0, 0}, {1, 0}});
        QCOMPARE(table.click({1, 0})->hidden, (std::vector<Cell>{{0, 0}}));
        QCOMPARE(shown(table), (QStringList{"?1?", "???"}));
        QCOMPARE(table.click({2, 1})->kind, Flip::Kind::Match);
    }

    void aPairEarnsAnotherTurnAndMostPairsWin()
    {
        Table table = smallTable(3);
        click(table, {{0, 0}, {1, 1}});
        QCOMPARE(table.seatToMove(), 0);
        click(table, {{1, 0}, {2, 0}});
        QCOMPARE(table.seatToMove(), 1);
        click(table, {{1, 0}, {1, 0}});
        QCOMPARE(table.seatToMove(), 2);
        QVERIFY(!table.winner());
        click(table, {{1, 0}, {2, 1}, {2, 0}, {0, 1}});
        QVERIFY(table.isOver());
        QCOMPARE(table.pairsWon(), (std::vector{1, 0, 2}));
        QCOMPARE(table.winner(), 2);
    }

    void equalPilesAreADraw()
    {
        Table table = smallTable(3);
        click(table, {{0, 0}, {1, 1}, {1, 0}, {1, 0}, {1, 0}, {2, 1}, {2, 0}, {2, 0}, {2, 0}, {0, 1}});
        QCOMPARE(table.pairsWon(), (std::vector{1, 1, 1}));
        QVERIFY(table.isOver());
        QVERIFY(!table.winner());
    }

    void anyClickAtAnyMomentFollowsTheRules()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const GridSize size{random.between(2, 5), random.between(2, 5)};
            const int seats = random.between(1, 4);
            Table table(size, seats, random.fork());
            Referee referee{.deal = table, .won = std::vector<int>(seats)};
            while (!table.isOver()) {
                const Cell cell{random.between(-1, size.width), random.below(size.height)};
                QCOMPARE(table.click(cell).has_value(), referee.click(cell));
                const auto agrees = [&](Cell other) { return table.at(other).state == referee.stateAt(other); };
                QVERIFY(std::ranges::all_of(size.cells(), agrees));
                QCOMPARE(table.seatToMove(), referee.seat);
                QCOMPARE(table.turns(), referee.turns);
            }
            QCOMPARE(table.pairsWon(), referee.won);
            QCOMPARE(std::ssize(referee.gone), size.area() / 2 * 2);
        }
    }
};

RECRE_TEST(TableTest)
#include "TableTest.moc"
