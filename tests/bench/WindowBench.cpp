// The processor time of the window's frames, and how long its heaviest pages take to open. It needs a screen of
// 3840 × 2160: xvfb-run -s '-screen 0 3840x2160x24' build/release/tests/bench_window [endings | taquin | family |
// class]

#include "core/decks/DeckLibrary.h"
#include "core/games/Catalogue.h"
#include "core/games/pong/Model.h"
#include "core/games/pong/Pong.h"
#include "core/games/quiz/Quiz.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/taquin/Taquin.h"
#include "tests/app/photos/TestPictures.h"
#include "tests/core/games/Variants.h"
#include "tests/core/sessions/Pupils.h"
#include "tests/support/TestWindow.h"

#include <QElapsedTimer>
#include <QTest>
#include <QThread>

#include <cstdio>
#include <ctime>
#include <numeric>

using namespace recre;
using namespace recre::test;
using namespace std::chrono_literals;

namespace {

constexpr auto frameLength = 16'667us;
/// The wait before a measurement.
constexpr auto settlingTime = 200ms;

double threadMilliseconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Notes that something has been painted.
struct PaintWatch : QObject {
    bool hasPainted = false;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        hasPainted = hasPainted || event->type() == QEvent::Paint;
        return false;
    }
};

/// A frame is `action` and all that follows, up to the next picture on the screen.
void measureFrames(const TestWindow& app, const char* name, const std::function<bool(int frame)>& goesOn,
                   std::chrono::microseconds pause, const std::function<void(int frame)>& action)
{
    QTest::qWait(settlingTime.count());
    std::vector<double> times;
    PaintWatch watch;
    qApp->installEventFilter(&watch);
    for (int frame = 0; goesOn(frame); ++frame) {
        const double start = threadMilliseconds();
        watch.hasPainted = false;
        action(frame);
        for (int pass = 0; pass < 3 && !watch.hasPainted; ++pass)
            QCoreApplication::processEvents();
        times.push_back(threadMilliseconds() - start);
        QThread::usleep(pause.count());
    }
    std::ranges::sort(times);
    std::printf("%4d x %4d  %-34s mean %5.2f ms, 99%% %5.2f ms, worst %5.2f ms\n", app.window().width(),
                app.window().height(), name,
                std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()),
                times[times.size() * 99 / 100], times.back());
}

void measureRealTime(const TestWindow& app, const char* name, const Setup& setup)
{
    app.window().router().playDeal(setup);
    app.ticks().proceed();
    app.ticks().frameTimer().setRunning(false);
    measureFrames(
        app, name, [](int frame) { return frame < 900; }, 1ms, [&app](int) { app.ticks().advance(frameLength); });
}

/// A move every few frames, and time for the celebration if the game ends.
void measurePuzzle(const TestWindow& app, const char* name, const Setup& setup, int framesPerMove = 8)
{
    const auto rehearsal = gameOf(setup).start(setup);
    while (!rehearsal->isOver())
        rehearsal->play(rehearsal->botMove(BotLevel::Expert));
    app.window().router().playDeal(setup);
    const std::vector<Move>& moves = rehearsal->record().moves;
    const int frames = rehearsal->moveCount() * framesPerMove + 190;
    measureFrames(
        app, name, [frames](int frame) { return frame < frames; }, frameLength,
        [&](int frame) {
            if (frame % framesPerMove == 0 && frame / framesPerMove < std::ssize(moves))
                app.playMove(moves[frame / framesPerMove]);
        });
}

/// The frames of the last move alone, until the result is shown. `moves` is empty for the expert's.
void measureEnding(const TestWindow& app, const char* name, const Setup& setup, const std::vector<Cell>& moves = {})
{
    const auto rehearsal = gameOf(setup).start(setup);
    while (!rehearsal->isOver())
        rehearsal->play(moves.empty() ? rehearsal->botMove(BotLevel::Expert) : Move(moves.at(rehearsal->cursor())));
    app.window().router().playDeal(setup);
    for (const Move move : std::span(rehearsal->record().moves).first(rehearsal->cursor() - 1))
        app.clickCell(move.cell());
    QTest::qWait(1500);
    // Counted in real time, as the animations are.
    const QDeadlineTimer end(app.grid().finaleTime() + settlingTime);
    measureFrames(
        app, name, [&end](int) { return end.remainingTimeAsDuration() > 2 * frameLength; }, frameLength,
        [&](int frame) {
            if (frame == 0)
                app.clickCell(rehearsal->record().moves.back().cell());
        });
}

void measureTaquinEndings(const TestWindow& app)
{
    measureEnding(app, "Ending of Taquin, numbers", variantOf("taquin", {}, "{'difficulty': 'easy'}"));
    measureEnding(app, "Ending of Taquin, picture",
                  variantOf("taquin", {}, "{'difficulty': 'easy', 'picture': 'fox'}"));
    const Deck puzzle = DeckLibrary(decksFolder(app.services()))
                            .addPuzzle("Photo", pictures::encode(pictures::noise(1).scaled(2048, 2048)));
    measureEnding(app, "Ending of Taquin, photo",
                  taquin::game().setupFor({.difficulty = Difficulty::Easy, .look = taquin::TileStyle::of(puzzle)}));
}

void measureEndings(QSize size)
{
    const TestWindow app(size);
    const ProfileId profile = app.services().profiles.current().id;
    app.services().profiles.wear(profile, CardBack::Jungle);
    app.services().profiles.wear(profile, MarkStyle::Flowers);
    measureEnding(app, "Ending of Memory", variantOf("memory"));
    measureEnding(app, "Ending of Memory, 2 x 2", variantOf("memory", {}, "{'size': [2, 2]}"));
    measureEnding(app, "Ending of Morpion", variantOf("morpion", "person person"),
                  {{0, 0}, {1, 0}, {1, 1}, {2, 0}, {2, 2}});
    measureEnding(app, "Ending of Morpion, 15 x 15",
                  variantOf("morpion", "person person", "{'size': [15, 15], 'line': 5}"),
                  {{5, 5}, {6, 5}, {6, 6}, {7, 5}, {7, 7}, {8, 5}, {8, 8}, {5, 6}, {9, 9}});
    measureEnding(app, "Ending of Quatre en ligne",
                  variantOf("morpion", "person person", "{'size': [7, 6], 'line': 4, 'gravity': true}"),
                  {{1, 5}, {1, 4}, {2, 5}, {2, 4}, {3, 5}, {3, 4}, {4, 5}});
    measureEnding(app, "Ending of Super-morpion", variantOf("morpion", "person person", "{'nested': true}"));
    measureEnding(app, "Ending of Proximity", variantOf("proximity"));
    measureEnding(app, "Ending of Proximity, 3 x 3", variantOf("proximity", {}, "{'size': [3, 3]}"));
    measureEnding(app, "Ending of Proximity, 20 x 20", variantOf("proximity", {}, "{'size': [20, 20]}"));
    measureTaquinEndings(app);
}

/// The snake starts coiled at the bottom, and the computer plays it.
Setup snakeOn(GridSize size, int length)
{
    snake::Start start;
    for (int i = 0; i < length; ++i) {
        const Cell place = size.cellAt(i);
        start.body.push_back({place.y % 2 == 0 ? place.x : size.width - 1 - place.x, size.height - 1 - place.y});
    }
    start.body.push_back(start.body.back() + offset(Direction::Up));
    start.heading = Direction::Up;
    const snake::Level level{
        .size = size, .delay = 80, .walls = {{5, 5}, {5, 6}}, .food = {{{3, 3}}}, .snakes = {start}};
    return snake::game().setupFor({level}, {SeatType{BotLevel::Hard}});
}

void measureQuiz(const TestWindow& app)
{
    // Each verdict has the time to give way to the next question.
    measurePuzzle(app, "Quiz", findGame("quiz")->classic(), 60);
}

void measureTaquin(const TestWindow& app)
{
    measurePuzzle(app, "Taquin", variantOf("taquin", {}, "{'difficulty': 'medium', 'picture': 'fox'}"));
}

void measureGames(QSize size)
{
    const TestWindow app(size);
    measureRealTime(app, "Pong",
                    pong::game().setupFor({.rebound = pong::Rebound::Arcade},
                                          {SeatType{BotLevel::Hard}, SeatType{BotLevel::Hard}}));
    const SeatType hard{BotLevel::Hard};
    measureRealTime(app, "Pong, four seats with bonuses",
                    pong::game().setupFor({.bonuses = true}, std::vector(4, hard)));
    measureRealTime(app, "Pong, arena 12", pong::game().setupFor(pong::Options().inArena(12), {hard, hard}));
    measureRealTime(app, "Snake, 1,000 cells on 80 x 40", snakeOn({80, 40}, 1000));
    measureRealTime(app, "Snake, scrolling on 300 x 300", snakeOn({300, 300}, 100));
    measurePuzzle(app, "Proximity", findGame("proximity")->classic());
    measurePuzzle(app, "Memory", findGame("memory")->classic());
    Setup morpion = findGame("morpion")->classic();
    morpion.players = {SeatType{}, SeatType{}};
    measurePuzzle(app, "Morpion", morpion);
    measurePuzzle(app, "Quatre en ligne",
                  variantOf("morpion", "person person", "{'size': [7, 6], 'line': 4, 'gravity': true}"));
    measurePuzzle(app, "Super-morpion", variantOf("morpion", "person person", "{'nested': true}"));
    measureTaquin(app);
    measureQuiz(app);
    // The fewer the cells, the more pixels each move repaints.
    for (const auto& [name, id, table] : {std::tuple{"Proximity, 3 x 3", "proximity", GridSize{3, 3}},
                                          {"Memory, 5 x 4", "memory", {5, 4}},
                                          {"Memory, 2 x 2", "memory", {2, 2}}}) {
        Setup setup = findGame(id)->classic();
        gameOf(setup).set(setup, "size", QJsonArray{table.width, table.height});
        measurePuzzle(app, name, setup);
    }
}

void measureUntilShown(const char* name, const std::function<void()>& open)
{
    QElapsedTimer timer;
    timer.start();
    open();
    TestWindow::settle();
    std::printf("%-47s %5.1f ms\n", name, static_cast<double>(timer.nsecsElapsed()) / 1e6);
}

void measureResuming(const char* name, const Setup& setup, const std::function<Move(GameModel&)>& nextMove)
{
    TestWindow app;
    const auto model = gameOf(setup).start(setup);
    for (auto time = 0ns; time < 1h && model->play(nextMove(*model));)
        time += model->moveDuration();
    if (model->isOver())
        qFatal("the game did not last an hour");
    const ProfileId profile = app.services().profiles.current().id;
    app.services().storage.games().save({profile}, {model->record(), SeatAssignment(setup.players, {profile})});
    app.relaunch();
    measureUntilShown(name, [&] { app.window().router().open(model->game()); });
}

Move followTheBall(GameModel& model)
{
    const pong::Court& court = dynamic_cast<pong::Model&>(model).match().court();
    Move move;
    for (const int seat : {pong::leftSeat, pong::rightSeat})
        move.setInput(seat, static_cast<Input>(pong::stridesTowards(court, seat, court.ball().y)));
    return move;
}

void measureFamily()
{
    TestWindow app;
    Setup setup = findGame("proximity")->classic();
    std::vector<ProfileId> profiles(300, app.services().profiles.current().id);
    for (std::size_t i = 1; i < profiles.size(); ++i)
        profiles[i] = app.services().storage.profiles().add(QString("Élève %1").arg(i), "owl");
    Random random(1);
    for (int i = 0; i < 100'000; ++i) {
        const ProfileId profile = profiles[i / 60 % profiles.size()];
        gameOf(setup).set(setup, "size", QJsonArray{3 + i % 6, 3 + i / 6 % 10});
        app.services().storage.results().add(
            {profile}, {{.setup = setup, .id = QUuid::createUuid()}, SeatAssignment(setup.players, {profile})},
            {{Outcome::Won, random.between(5, 90)}});
    }
    app.relaunch();
    measureUntilShown("Opening the family's page, 300 profiles and 100,000 results",
                      [&app] { app.triggerMenu("Notre classe"); });
    measureUntilShown("Opening its medals", [&app] { app.click("Tous les résultats"); });
}

/// Adds `count` finished quizzes, which the profiles play in turn over the last 300 days.
void addQuizzes(Storage& storage, const std::vector<Profile>& profiles, const Deck& deck, int count)
{
    constexpr int deals = 101;
    std::vector<Record> records(deals);
    samples::Pupil pupil{.knowsNothing = true, .learning = 1};
    for (int seed = 0; seed < deals; ++seed) {
        const auto model = quiz::game().start(quiz::game().dealt(quiz::game().setupFor({deck}, {SeatType{}}), seed));
        pupil.finish(*model);
        records[seed] = model->record();
    }
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (int i = 0; i < count; ++i) {
        const ProfileId profile = profiles[i % profiles.size()].id;
        Record record = records[i % deals];
        record.id = QUuid::createUuid();
        storage.results().add({profile}, {record, SeatAssignment(record.setup.players, {profile})}, {{Outcome::Won, 5}},
                              {}, now.addSecs(qint64{300} * 24 * 3600 * (i + 1 - count) / count));
    }
}

void measureFollowUp()
{
    TestWindow app({1920, 1080});
    for (int i = 1; i < 300; ++i)
        app.services().storage.profiles().add(QString("Élève %1").arg(i), "owl");
    const auto measure = [&app](const char* name, const Deck& deck, int count) {
        addQuizzes(app.services().storage, app.services().storage.profiles().all(), deck, count);
        for (int run = 0; run < 5; ++run) {
            app.relaunch();
            measureUntilShown(name, [&app] { app.openAdults(AdultsTab::FollowUp); });
        }
    };
    measure("Opening « Suivi », 300 pupils and 100,000 quizzes on one table", {.kind = Deck::Kind::Table, .table = 7},
            100'000);
    Deck words{.kind = Deck::Kind::Pairs, .ownName = "Mots"};
    for (int i = 0; i < 1000; ++i)
        words.pairs.push_back({QString("mot %1").arg(i), QString("word %1").arg(i)});
    measure("The same, on 3,000 more quizzes with a deck of 1,000 pairs", words, 3000);
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QApplication application(argc, argv);
    if (QApplication::arguments().contains("endings")) {
        measureEndings({1920, 1080});
        measureEndings({3840, 2160});
        return 0;
    }
    if (QApplication::arguments().contains("taquin")) {
        measureTaquin(TestWindow({1920, 1080}));
        measureTaquin(TestWindow({3840, 2160}));
        measureTaquinEndings(TestWindow({3840, 2160}));
        return 0;
    }
    if (QApplication::arguments().contains("quiz")) {
        measureQuiz(TestWindow({1920, 1080}));
        measureQuiz(TestWindow({3840, 2160}));
        return 0;
    }
    if (QApplication::arguments().contains("class")) {
        measureFollowUp();
        return 0;
    }
    measureFamily();
    if (QApplication::arguments().contains("family"))
        return 0;
    measureGames({1920, 1080});
    measureGames({3840, 2160});
    measureResuming("Resuming an hour of Pong", pong::game().classic(), followTheBall);
    Setup snake = snake::game().classic();
    snake::game().set(snake, "size", QJsonArray{30, 30});
    measureResuming("Resuming an hour of Snake", snake,
                    [](GameModel& model) { return model.botMove(BotLevel::Expert); });
}
