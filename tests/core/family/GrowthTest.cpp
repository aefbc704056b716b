#include "core/family/Album.h"
#include "core/family/NextStep.h"
#include "core/play/Pictures.h"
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

QStringList earnedIn(const Album& album)
{
    QStringList pictures;
    for (const Treasure& sticker : album.stickers()) {
        if (sticker.isEarned())
            pictures << sticker.picture;
    }
    pictures.sort();
    return pictures;
}

/// Stands for a game of a later release.
class UnplayedGame : public Game {
public:
    UnplayedGame() : Game({.id = "later"}) {}

    Variant variant(const Setup& /*setup*/) const override { return {}; }

protected:
    std::unique_ptr<GameModel> createModel(const Setup& /*setup*/) const override { return nullptr; }
};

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
        QCOMPARE(keyAfter(dailyChallenge(m_headless->today), {withStars(3)}), "");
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
                QVERIFY2(seen.size() >= (way == StepDirection::Harder ? 5U : 2U), qPrintable(game->id()));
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

    void eachIllustrationIsOneStickerWithItsOwnFeat()
    {
        const Album album(m_headless->storage, fox);
        std::set<QString> pictures;
        std::set<QString> achievements;
        for (const Treasure& sticker : album.stickers()) {
            QCOMPARE(std::ranges::count(allPictures(), sticker.picture, &Picture::id), 1);
            pictures.insert(sticker.picture);
            achievements.insert(sticker.achievement);
        }
        QCOMPARE(std::ssize(pictures), Picture::count);
        QCOMPARE(std::ssize(achievements), Picture::count);
        QCOMPARE(album.earnedCount(), 0);
    }

    void everyFeatOfAGameCanBeDone()
    {
        std::vector<Setup> setups{
            variantOf("memory", {}, "{'deck': 'letters', 'size': [4, 4]}"), variantOf("memory", "person expert"),
            variantOf("morpion", {}, "{'size': [15, 15], 'line': 5}"), variantOf("pong", {}, "{'points': 21}")};
        for (const Game* game : catalogue()) {
            setups.push_back(game->classic());
            for (std::optional<DifficultyStep> step = DifficultyStep{game->gentlest()}; step;
                 step = game->step(step->setup, StepDirection::Harder))
                setups.push_back(step->setup);
        }
        for (const Setup& setup : setups)
            m_headless->storage.finish(fox, {.setup = setup, .id = QUuid::createUuid()}, withStars(3));
        const Album album(m_headless->storage, fox);
        for (const Treasure& sticker : album.stickers())
            QVERIFY2(sticker.isEarned() == (sticker.game != nullptr || sticker.picture == "bee"),
                     qPrintable(sticker.achievement));
    }

    void theExpertMustBeBeatenWithoutHelp()
    {
        Record record{
            .setup = variantOf("memory", "person expert", "{'size': [4, 4]}"), .id = sampleId(1), .assisted = true};
        m_headless->storage.finish(fox, record, win);
        QCOMPARE(earnedIn(Album(m_headless->storage, fox)), QStringList{"cat"});
        record = {.setup = record.setup, .id = sampleId(2)};
        m_headless->storage.finish(fox, record, win);
        QCOMPARE(earnedIn(Album(m_headless->storage, fox)), (QStringList{"cat", "elephant"}));
    }

    void anEndingTellsOfNewStickersOnly()
    {
        for (const std::size_t expected : {2U, 0U}) {
            const SessionPointer session = m_headless->choose(fox, findGame("proximity")->gentlest());
            playOn(*session, Record::maxMoves, BotLevel::Expert);
            auto stickers = session->summary()->stickers;
            QCOMPARE(stickers[0].size(), expected);
        }
    }

    void aNewGameTakesNoStickerBack()
    {
        for (int number = 0; const Game* game : catalogue())
            m_headless->storage.finish(fox, sampleGame(++number, game->id()), victory);
        const QStringList earned = earnedIn(Album(m_headless->storage, fox));
        QVERIFY(earned.contains("bee"));

        const UnplayedGame seventh;
        std::vector<const Game*> games(catalogue().begin(), catalogue().end());
        games.push_back(&seventh);
        QCOMPARE(earnedIn(Album(m_headless->storage, fox, games)), earned);
    }

    void aPlayerOfReleaseOneFindsTheirStickers()
    {
        const QTemporaryDir old;
        QVERIFY(QFile::copy(RECRE_SOURCE_DIR "/tests/fixtures/database/1.0.sqlite", old.filePath("recre.sqlite")));
        Storage storage(old.path());
        QCOMPARE(earnedIn(Album(storage, storage.profiles().all().at(1).id)).join(' '), "ladybird sun");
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
