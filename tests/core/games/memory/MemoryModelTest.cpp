#include "core/games/memory/Memory.h"
#include "core/games/memory/Model.h"
#include "core/games/memory/bot/CardMemory.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

#include <map>
#include <set>

using namespace recre;
using namespace recre::memory;

namespace {

Setup dealt(const Options& options, std::uint64_t seed, const std::vector<SeatType>& players = {SeatType{}})
{
    return game().dealt(game().setupFor(options, players), seed);
}

double meanTurns(BotLevel level, int games)
{
    double turns = 0;
    for (int seed = 0; seed < games; ++seed) {
        Model model(game(), dealt({}, seed));
        while (!model.isOver() && model.play(model.botMove(level))) {
        }
        turns += model.table().turns();
    }
    return turns / games;
}

Cell matchOf(const Table& table, Cell cell)
{
    const auto cells = table.size().cells();
    return *std::ranges::find_if(
        cells, [&](Cell other) { return other != cell && table.at(other).pair == table.at(cell).pair; });
}

/// Wastes turns, and then finds every pair at once.
void finishIn(Model& model, int turns)
{
    while (model.table().turns() < turns - model.table().pairCount() || model.table().first())
        model.play(Move({0, 0}));
    for (const Cell cell : model.size().cells()) {
        if (model.play(Move(cell)))
            model.play(Move(matchOf(model.table(), cell)));
    }
}

/// What a card stands for: both cards of a pair agree on it, and no other card may.
QString meaningOf(const Face& face)
{
    if (const QStringList factors = face.text.split(u'×'); factors.size() == 2)
        return QString::number(factors[0].trimmed().toInt() * factors[1].trimmed().toInt());
    return face.text.isEmpty() ? QString::number(face.number) : face.text.toUpper();
}

} // namespace

class MemoryModelTest : public QObject {
    Q_OBJECT

private slots:
    void aPerfectMemoryNeedsTheKnownNumberOfTurns()
    {
        QCOMPARE(perfectMemoryTurns(1), 1.0);
        QCOMPARE(perfectMemoryTurns(2), 8.0 / 3);
        for (const auto& [pairs, hundredths] : std::map<int, int>{{8, 1239}, {18, 2853}, {32, 5113}})
            QCOMPARE(qRound(100 * perfectMemoryTurns(pairs)), hundredths);
    }

    void theExpertHasAPerfectMemory() { QVERIFY(std::abs(meanTurns(BotLevel::Expert, 2000) - 28.53) < 0.07); }

    void lowerLevelsForgetMore()
    {
        for (std::size_t i = 1; i < allBotLevels.size(); ++i)
            QVERIFY(meanTurns(allBotLevels[i - 1], 200) > meanTurns(allBotLevels[i], 200) + 2);
    }

    void noLevelKnowsACardThatWasNeverTurned()
    {
        for (const BotLevel level : allBotLevels) {
            std::set<Cell> choices;
            for (int seed = 0; seed < 100; ++seed) {
                Table table({4, 4}, 1, Random(seed));
                table.click({0, 0});
                const CardMemory cardMemory(table, level);
                QVERIFY(!cardMemory.usefulCard());
                choices.insert(cardMemory.choose(Random(5)));
            }
            QCOMPARE(choices.size(), 1U);
        }
    }

    void aHintRecallsACardAlreadySeen()
    {
        Table table({4, 4}, 1, Random(1));
        const Cell seen{2, 2};
        const Cell match = matchOf(table, seen);
        for (const Cell cell : {seen, seen, match})
            table.click(cell);
        QCOMPARE(CardMemory(table, BotLevel::Expert).usefulCard(), seen);
        table.click(match);
        const auto oneOfThem = CardMemory(table, BotLevel::Expert).usefulCard();
        QVERIFY(oneOfThem == seen || oneOfThem == match);
    }

    void theBetterMemoryWinsMoreGames()
    {
        std::array<int, 2> wins{};
        for (int seed = 0; seed < 100; ++seed) {
            Model model(game(), dealt({}, seed, {{BotLevel::Easy}, {BotLevel::Hard}}));
            while (!model.isOver())
                QVERIFY(model.play(model.botMove(*model.player(model.seatToMove()).bot)));
            if (model.winner())
                ++wins[*model.winner()];
        }
        QVERIFY(wins[1] > 4 * wins[0]);
    }

    void starsAreMeasuredAgainstAPerfectMemory()
    {
        Model model(game(), game().classic());
        const int three = model.starScale().value().forThree;
        const int two = model.starScale().value().forTwo;
        QCOMPARE_GT(three, 28);
        QCOMPARE_GT(two, three);
        for (const auto& [turns, stars] : std::map<int, int>{{three, 3}, {three + 1, 2}, {two, 2}, {two + 1, 1}}) {
            model.seek(0);
            finishIn(model, turns);
            QCOMPARE(model.performance(0), (Performance{Outcome::Won, turns, stars}));
        }
    }

    void aStarIsOutOfReachOnceThePairsLeftCannotBeFoundInTime()
    {
        Model model(game(), game().classic());
        const int spare = model.starScale().value().forThree - model.table().pairCount();
        // Each turn turns one card up and back.
        for (int click = 0; click <= 2 * spare; ++click)
            model.play(Move({0, 0}));
        QCOMPARE(model.starScale().value().reachableStars(), 3);
        model.play(Move({0, 0}));
        QCOMPARE(model.starScale().value().reachableStars(), 2);
    }

    void aRestartAfterSeeingACardIsAssisted()
    {
        Model model(game(), game().classic());
        QVERIFY(!model.hasRevealedDeal());
        model.play(Move({0, 0}));
        QVERIFY(!model.canUndo());
        QVERIFY(model.hasRevealedDeal());
    }

    void builtInDecksAreNeverAmbiguous()
    {
        for (const Deck& deck : Deck::builtIn()) {
            // The quiz's tests check the sums of the later decks.
            if (deck.kind >= Deck::Kind::Table)
                continue;
            QVERIFY(deck.pairCount() >= 18);
            for (int count = Deck::minPairs; count <= deck.pairCount(); ++count) {
                std::set<QString> meanings;
                for (const auto& [left, right] : deck.draw(count, Random(count))) {
                    QCOMPARE(meaningOf(left), meaningOf(right));
                    QCOMPARE(left == right, deck.kind == Deck::Kind::Pictures);
                    QVERIFY(!describe(left).isEmpty());
                    QVERIFY(!describe(right).isEmpty());
                    meanings.insert(meaningOf(left));
                }
                QCOMPARE(std::ssize(meanings), count);
            }
        }
    }

    void personalDecksAreNeverAmbiguous()
    {
        const Deck words{.kind = Deck::Kind::Pairs,
                         .pairs = {{"3 × 4", "12"}, {"2 × 6", "12"}, {"12", "douze"}, {"un", "un"}, {"deux", "2"}}};
        const QString photo(64, 'a');
        const Deck photos{.kind = Deck::Kind::Photos, .photos = {photo, photo, QString(64, 'b'), QString(64, 'c')}};
        for (const Deck& deck : {words, photos}) {
            QCOMPARE(deck.pairCount(), 3);
            QCOMPARE(Deck::fromJson(deck.toJson()), deck);
            QStringList shown;
            for (const auto& [left, right] : deck.draw(3, Random(1))) {
                QVERIFY(!shown.contains(left.text));
                QVERIFY(!shown.contains(right.text));
                shown << left.text << right.text;
            }
        }
    }

    void aDeckThatCannotBeDealtIsRefused()
    {
        VERIFY_REFUSED(game().start(dealt({{8, 8}, {.kind = Deck::Kind::Letters}}, 0)), "32 paires");
        const Deck strayPhoto{.kind = Deck::Kind::Photos, .photos = {"../photo", "autre"}};
        VERIFY_REFUSED(game().start(dealt({{2, 2}, strayPhoto}, 0)), "photos");
        const Deck blank{.kind = Deck::Kind::Pairs, .pairs = {{"a", ""}, {"b", "c"}}};
        VERIFY_REFUSED(game().start(dealt({{2, 2}, blank}, 0)), "pairs");
    }
};

RECRE_TEST(MemoryModelTest)
#include "MemoryModelTest.moc"
