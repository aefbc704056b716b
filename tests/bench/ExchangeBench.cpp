// Times exchanges between six computers: `bench_exchange [RESULTS]`.

#include "tests/core/sharing/SchoolComputer.h"

#include <QElapsedTimer>

using namespace recre;
using namespace recre::samples;

namespace {

constexpr int computerCount = 6;

/// Each computer stores its share of `count` results, and leaves a game in progress for one pupil in two.
void playOnAll(const std::vector<SchoolComputer>& computers, int count)
{
    static Random random(1);
    std::vector<Record> records;
    for (const Game* game : catalogue())
        records.push_back(played(game->classic(), 300)->record());
    for (const SchoolComputer& computer : computers) {
        const std::vector<Profile> pupils = computer.profiles();
        WatchedStorage storage(computer.folder);
        for (int number = 0; number < count / computerCount; ++number) {
            Record record = random.pick(records);
            record.id = QUuid::createUuid();
            record.setup.seed = random.below(shortSeeds);
            storage.finish(random.pick(pupils).id, record, victory);
        }
        for (int number = 0; number < 13; ++number) {
            Record record = random.pick(records);
            record.id = QUuid::createUuid();
            storage.keep(random.pick(pupils).id, record);
        }
    }
}

/// Every computer exchanges once. Prints the median and the longest time.
void measureRound(const char* name, const std::vector<SchoolComputer>& computers, const QString& shared)
{
    std::vector<double> seconds;
    for (const SchoolComputer& computer : computers) {
        QElapsedTimer timer;
        timer.start();
        if (const sharing::ExchangeReport report = computer.sync(shared);
            !report.problem.isEmpty() || !report.skipped.isEmpty())
            qFatal("%s", qPrintable(report.problem + report.skipped.join(' ')));
        seconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    std::ranges::sort(seconds);
    std::printf("%-36s median %7.3f s, longest %7.3f s\n", name, seconds[seconds.size() / 2], seconds.back());
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const int results = QCoreApplication::arguments().value(1, "20000").toInt();
    constexpr int schoolDays = 144;
    const QTemporaryDir root;
    const QString shared = root.path();
    sharing::SharedFolder(shared).prepare();
    std::vector<SchoolComputer> computers(computerCount);
    for (int number = 0; SchoolComputer & computer : computers)
        computer.folder = root.filePath(QString::number(number++));
    QByteArray names;
    for (char letter = 'a'; letter <= 'z'; ++letter)
        names += QByteArray("Enfant") + letter + " NOM\n";
    computers.front().enrol(names);
    for (int number = 0; number < 30; ++number) {
        Deck deck{.kind = Deck::Kind::Pairs, .ownName = QString("Liste %1").arg(number), .key = Deck::newKey()};
        for (int pair = 0; pair < 30; ++pair)
            deck.pairs.push_back({QString("mot %1").arg(pair), QString("word %1").arg(pair)});
        computers.front().library().save(deck);
    }
    measureRound("the class and 30 decks", computers, shared);
    playOnAll(computers, results);
    measureRound("a year's results, first round", computers, shared);
    measureRound("a year's results, second round", computers, shared);
    measureRound("nothing new", computers, shared);
    playOnAll(computers, results / schoolDays);
    measureRound("a day's games, first round", computers, shared);
    measureRound("a day's games, second round", computers, shared);
    qint64 bytes = 0;
    const std::vector<sharing::SharedFile> files = sharing::SharedFolder(shared).list();
    for (const sharing::SharedFile& file : files)
        bytes += file.size;
    std::printf("%zu files, %.1f MB; %lld lines of results\n", files.size(), static_cast<double>(bytes) / 1e6,
                static_cast<long long>(computers.back().results().size()));
}
