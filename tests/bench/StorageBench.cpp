// Times the storage, new and then well filled, and the commands of recre-cli on it.
// Usage: bench_storage [RESULTS [FOLDER]], by default 100000 in a temporary folder.

#include "core/decks/Deck.h"
#include "core/play/Random.h"
#include "tests/core/storage/Samples.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

using namespace recre;
using namespace recre::samples;

namespace {

constexpr int profileCount = 300;
constexpr int variantsPerGame = 12;

void report(const char* name, std::vector<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    std::printf("%-44s median %8.3f ms, worst %8.3f ms\n", name, milliseconds[milliseconds.size() / 2],
                milliseconds.back());
}

double timed(const std::function<void()>& action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void measure(const char* name, int runs, const std::function<void()>& action)
{
    std::vector<double> times(runs);
    std::ranges::generate(times, [&] { return timed(action); });
    report(name, times);
}

/// Up to the first answer. Without a folder, each run is a first launch.
void measureOpening(const char* name, const std::optional<QString>& folder = {})
{
    std::vector<double> times(21);
    std::ranges::generate(times, [&] {
        const QTemporaryDir empty;
        std::optional<Storage> storage;
        return timed([&] { storage.emplace(folder.value_or(empty.path())).profiles().all(); });
    });
    report(name, times);
}

/// Sizes make the variants where a game has them, in Pong paddles and opponents, and in the quiz decks.
std::vector<Record> variantsOf(const Game& game)
{
    std::vector<Record> variants;
    Record record = played(game.classic(), 300)->record();
    for (int i = 0; i < variantsPerGame; ++i) {
        if (game.settableKeys().contains("size")) {
            game.set(record.setup, "size", QJsonArray{game.id() == "taquin" ? 4 + i % 3 : 4 + 2 * (i % 3), 3 + i / 3});
        } else if (game.id() == "quiz") {
            game.set(record.setup, "deck", Deck::builtIn().at(i).id());
            record = played(record.setup, 300)->record();
        } else {
            game.set(record.setup, "left", std::array{"normal", "small", "large"}[i % 3]);
            record.setup.players = {SeatType{}, SeatType{allBotLevels[i / 3]}};
        }
        variants.push_back(record);
    }
    return variants;
}

void fillWith(int results, const QString& folder)
{
    std::vector<Record> records;
    for (const Game* game : catalogue())
        std::ranges::move(variantsOf(*game), std::back_inserter(records));
    WatchedStorage storage(folder);
    for (int i = 1; i < profileCount; ++i)
        storage.profiles().add(QString("Élève %1").arg(i), "owl");
    Random random(1);
    const double total = timed([&] {
        for (int number = 0; number < results; ++number) {
            Record& record = records[number % records.size()];
            record.id = QUuid::createUuid();
            record.setup.seed = random.below(shortSeeds);
            storage.finish(ProfileId{1 + random.below(profileCount)}, record,
                           {.outcome = Outcome::Won, .score = 1 + random.below(500), .stars = 1});
        }
        storage.flush();
    });
    for (const QString& message : storage.messages())
        qFatal("%s", qPrintable(message));
    std::size_t variants = 0;
    for (const QString& game : gameIds())
        variants += storage.standings().playedVariants(game).size();
    std::printf("%d results in %zu variants: %.3f ms each in the worker, %lld MB\n", results, variants, total / results,
                QFileInfo(folder + "/recre.sqlite").size() / 1'000'000);
}

void measureUse(WatchedStorage& storage)
{
    const PlayedVariant variant = storage.standings().playedVariants("proximity").at(0);
    measure("tally", 201, [&] { storage.standings().tally(std::nullopt, "proximity"); });
    measure("standing", 201, [&] { storage.standings().find(std::nullopt, variant.sample); });
    measure("streak", 201, [&] { storage.results().streak(fox, QDate::currentDate()); });
    measure("playedVariants of six games, and history", 51, [&] {
        for (const QString& game : gameIds())
            storage.standings().playedVariants(game);
        storage.results().history(fox, "proximity", variant.key, 100);
    });
    const Record pong = played(findGame("pong")->classic(), 36'000)->record();
    std::printf("A game of Pong of %d ticks:\n", pong.cursor);
    measure("  keep, in the caller", 201, [&] { storage.keep(fox, pong); });
    measure("  keep and flush", 21, [&] {
        storage.keep(fox, pong);
        storage.flush();
    });
}

/// Runs recre-cli, and meanwhile watches its memory and, as a window would, the write lock of `lockedFolder`.
void measureCommand(const char* name, const QStringList& arguments, const QString& lockedFolder = {})
{
    QProcess command;
    command.setStandardOutputFile(QProcess::nullDevice());
    std::optional<storage::Connection> window;
    if (!lockedFolder.isEmpty()) {
        window.emplace(lockedFolder + "/recre.sqlite");
        window->run("PRAGMA busy_timeout = 0");
    }
    qint64 kilobytes = 0;
    qint64 longestLock = 0;
    const double total = timed([&] {
        command.start(RECRE_CLI, arguments);
        QElapsedTimer locked;
        for (locked.start(); !command.waitForFinished(5);) {
            const QString status = contentsOf(QString("/proc/%1/status").arg(command.processId()));
            kilobytes = std::max(kilobytes, status.section("VmHWM:", 1).section("kB", 0, 0).toLongLong());
            try {
                if (window)
                    const storage::Transaction attempt(*window, storage::Access::Write);
                locked.restart();
            } catch (const storage::DatabaseError&) {
                longestLock = std::max(longestLock, locked.elapsed());
            }
        }
    });
    if (command.exitCode() != 0)
        qFatal("%s", command.readAllStandardError().constData());
    std::printf("%-20s %5.2f s, %4lld MB, longest lock %lld ms\n", name, total / 1000, kilobytes / 1000, longestLock);
}

void measureCommands(const QString& folder)
{
    const QTemporaryDir other;
    const QString cartable = other.filePath("all.cartable");
    Storage(other.path()).flush();
    measureCommand("results", {"results", "--data", folder});
    measureCommand("export", {"export", "--data", folder, cartable});
    measureCommand("import", {"import", "--data", other.path(), cartable}, other.path());
    measureCommand("import again", {"import", "--data", other.path(), cartable}, other.path());
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir small;
    const QTemporaryDir temporary;
    const QString folder = QCoreApplication::arguments().value(2, temporary.path());
    measureOpening("first launch");
    fill(small.path());
    fillWith(QCoreApplication::arguments().value(1, "100000").toInt(), folder);
    measureOpening("opening, 3 results", small.path());
    measureOpening("opening", folder);
    measureCommands(folder);
    WatchedStorage storage(folder);
    measureUse(storage);
}
