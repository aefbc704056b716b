#include "core/family/NextStep.h"
#include "tests/core/games/Variants.h"
#include "tests/core/sessions/HeadlessApp.h"
#include "tests/support/TestMain.h"

#include <set>

using namespace recre;
using namespace recre::samples;

namespace {

constexpr Performance defeat{};
constexpr Performance win{Outcome::Won, 5};

Performance withStars(int stars)
{
    return {Outcome::Won, 5, stars};
}

QString keyAfter(const Setup& setup, const std::vector<Performance>& performances)
{
    std::vector<Result> results(performances.size());
    std::ranges::transform(performances, results.begin(),
                           [](const Performance& one) { return Result{.performance = one}; });
    const auto step = stepAfter(setup, results);
    return step ? keyOf(step->setup) : QString();
}

} // namespace

class GrowthTest : public QObject, private HeadlessFixture {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aClearWinLeadsUpAndThreeDefeatsDown()
    {
        const Setup morpion = variantOf("morpion");
        QCOMPARE(keyAfter(morpion, {defeat, win}), "3x3/3/hard+person");
        QCOMPARE(keyAfter(morpion, {win, defeat, defeat}), "");
        QCOMPARE(keyAfter(morpion, {defeat, defeat, defeat}), "3x3/3/easy+person");
        QCOMPARE(keyAfter(variantOf("morpion", "person expert"), {win}), "");
        QCOMPARE(keyAfter(variantOf("morpion", "person person"), {win}), "");

        const Setup memory = variantOf("memory", {}, "{'size': [4, 4]}");
        QCOMPARE(keyAfter(memory, {withStars(3)}), "5x4/pictures");
        QCOMPARE(keyAfter(memory, {withStars(2)}), "");
        QCOMPARE(keyAfter(memory, {withStars(2), withStars(2)}), "5x4/pictures");
        QCOMPARE(keyAfter(memory, std::vector(3, withStars(1))), "4x3/pictures");

        const Setup level = variantOf("snake", {}, "{'shipped': 103}");
        QCOMPARE(keyAfter(level, {withStars(1)}), "104");
        QCOMPARE(keyAfter(level, {defeat, defeat, defeat}), "103/gentle");
        QCOMPARE(keyAfter(variantOf("snake"), std::vector(3, Performance{Outcome::Lost, 12})), "");
    }

    void everyLadderCanBePlayedAndEnds()
    {
        for (const Game* game : catalogue()) {
            if (game->gentlest() == game->classic())
                continue;
            for (const StepDirection way : {StepDirection::Harder, StepDirection::Easier}) {
                std::set<QString> seen;
                for (std::optional<DifficultyStep> step =
                         DifficultyStep{way == StepDirection::Harder ? game->gentlest() : game->classic()};
                     step; step = game->step(step->setup, way)) {
                    QVERIFY(!game->start(step->setup)->isOver());
                    QVERIFY(seen.insert(keyOf(step->setup)).second);
                }
                // Nothing is easier than choosing, on the quiz's own deck.
                const std::size_t leastEasier = game->id() == "quiz" ? 1 : 2;
                QVERIFY2(seen.size() >= (way == StepDirection::Harder ? 5U : leastEasier), qPrintable(game->id()));
            }
        }
    }

    void aSmallChildGrowsWithTheirWinsAndMayGoBack()
    {
        const Profile child{.id = m_owl, .audience = Audience::SmallChild};
        const Setup six = findGame("memory")->gentlest();
        const auto finish = [this](const Setup& setup, int stars) {
            m_headless->storage.finish(m_owl, {.setup = setup, .id = QUuid::createUuid()}, withStars(stars));
        };
        finish(six, 3);
        QVERIFY(nextSetupFor(six, {.id = m_owl}, m_headless->storage) == six);
        const Setup twelve = nextSetupFor(six, child, m_headless->storage);
        QCOMPARE(keyOf(twelve), "4x3/pictures");

        for (int game = 0; game < poorGamesInARow; ++game)
            finish(twelve, 1);
        QVERIFY(nextSetupFor(twelve, child, m_headless->storage) == six);
        QVERIFY(nextSetupFor(six, child, m_headless->storage) == six);
    }

    void duelsAreCountedFromBothSides()
    {
        const ProfileId cat = m_headless->storage.profiles().add("Chat", "cat");
        const Performance draw{Outcome::Drawn};
        const Setup setup = variantOf("memory", "person person person");
        for (const auto& performances :
             {std::vector{win, defeat, defeat}, {win, defeat, defeat}, {defeat, defeat, win}, {draw, draw, defeat}})
            m_headless->storage.results().add(
                {fox}, {{.setup = setup, .id = QUuid::createUuid()}, SeatAssignment(setup.players, {fox, m_owl, cat})},
                performances);
        QCOMPARE(m_headless->storage.results().duels(fox), (std::vector<Duel>{{m_owl, 2, 0, 1}, {cat, 2, 1, 0}}));
        QCOMPARE(m_headless->storage.results().duels(cat), (std::vector<Duel>{{fox, 1, 2, 0}, {m_owl, 1, 0, 0}}));
    }

    void theLongestStreakOutlivesAGap()
    {
        const QDate day(2026, 2, 27);
        const Streak streak =
            Streak::of(std::array{day, day.addDays(1), day.addDays(2), day.addDays(5)}, day.addDays(6));
        QCOMPARE(std::tuple(streak.days, streak.includesToday, streak.longest), std::tuple(1, false, 3));
    }
};

RECRE_TEST(GrowthTest)
#include "GrowthTest.moc"
