#include "core/work/WorkProgress.h"

#include "core/decks/DeckLibrary.h"
#include "core/games/Catalogue.h"
#include "core/games/quiz/Choices.h"
#include "core/games/quiz/Marking.h"
#include "core/revisions/Revision.h"
#include "core/storage/Packing.h"
#include "core/storage/ResultTable.h"
#include "core/storage/Storage.h"

namespace recre {

using namespace storage;

namespace {

std::optional<Deck> findDeck(const Work& work, const QString& dataFolder)
{
    for (const Deck& deck : Deck::builtIn()) {
        if (Work::referenceTo(deck) == work.target)
            return deck;
    }
    std::optional<Deck> found;
    for (const DeckLibrary::Entry& entry : DeckLibrary(decksFolderIn(dataFolder)).decks()) {
        if (Work::referenceTo(entry.deck) == work.target && (!found || idFromText(entry.deck.ownName) == work.nameHash))
            found = entry.deck;
    }
    return found;
}

/// The progress of a pupil who has played nothing.
WorkProgress startOf(const GivenWork& given, const QString& dataFolder)
{
    const Work& work = given.work;
    const bool isCode = work.activity == Work::Activity::Code;
    WorkProgress start{.work = work, .goal = work.rounds};
    try {
        const std::optional<Deck> deck = isCode ? Deck{} : findDeck(work, dataFolder);
        if (!deck)
            return start;
        start.setup = work.setupOn(*deck, given.audience);
        start.title = isCode ? gameOf(*start.setup).title() + " · " + work.target : deck->name();
        if (work.rounds == Work::untilKnown)
            start.goal = static_cast<int>(deck->questions().size());
    } catch (const UserError&) {
        // The deck has become too small, or the code needs a later release.
        start.setup.reset();
    }
    return start;
}

struct FinishedRounds {
    int count = 0;
    /// In milliseconds since 1970.
    qint64 lastFinishedAt = 0;
};

/// A round that is played again counts once.
FinishedRounds finishedRounds(Connection& sql, ProfileId pupil, const Work& work)
{
    // SQLite uses the index `results_of_work` only if the query repeats its condition.
    Rows rows = sql.run("SELECT count(DISTINCT seed), max(finished_at) FROM results "
                        "WHERE profile = ? AND CAST(seed AS INTEGER) >= 1048576 AND CAST(seed AS INTEGER) / ? = ?",
                        {pupil, qint64{shortSeeds}, qint64{work.id}});
    return rows.next() ? FinishedRounds{rows.integer(), rows.bigInteger()} : FinishedRounds{};
}

/// The first setup that is part of the work, among rows of packed records.
std::optional<Setup> firstRoundAmong(Connection& sql, Rows& rows, const Work& work)
{
    while (rows.next()) {
        if (auto setup = unpackSetupOfRecord(sql, PackedJson::take(rows)); setup && work.includes(*setup))
            return setup;
    }
    return std::nullopt;
}

std::optional<Result> firstResultOfCode(Connection& sql, ProfileId pupil, const Work& work, const Setup& deal)
{
    Rows rows =
        sql.run(QString("SELECT record, material, %1 FROM results JOIN replays ON replays.id = replay "
                        "WHERE profile = ? AND seed = ? AND variant IN (SELECT id FROM variants WHERE game = ?) "
                        "ORDER BY assisted, finished_at")
                    .arg(results::columns),
                {pupil, QString::number(deal.seed), deal.game});
    return firstRoundAmong(sql, rows, work) ? std::optional(results::take(rows)) : std::nullopt;
}

std::optional<Setup> waitingRound(Connection& sql, ProfileId pupil, const Work& work, const QString& game)
{
    Rows rows = sql.run("SELECT record, material FROM keepers JOIN sittings USING (key) "
                        "WHERE profile = ? AND game = ? AND NOT abandoned AND NOT bout ORDER BY touched DESC",
                        {pupil, game});
    return firstRoundAmong(sql, rows, work);
}

/// Whether right answers can make the pair « sue ». They cannot with too few choices, or with the answer in view.
bool canBecomeKnown(const std::vector<FacePair>& pairs, int pair, quiz::AnswerMode mode)
{
    const auto& [prompt, answer] = pairs.at(pair);
    return (mode == quiz::AnswerMode::Typed && quiz::canBeTyped(answer)) ||
           (prompt != answer && std::ssize(quiz::choicesFor(pairs, pair, Random(0))) == quiz::choiceCount);
}

/// A pair that cannot become « sue » counts once it is answered right, so that the goal can always be reached.
void countPairs(WorkProgress& progress, const DeckKnowledge& knowledge, const quiz::Options& options)
{
    const std::vector<FacePair> pairs = options.pairsOf(0);
    progress.reached = progress.nearlyReached = 0;
    for (const auto& [pair, known] : knowledge.pairs) {
        if (known.state() == PairState::UnderWay && canBecomeKnown(pairs, pair, options.answer))
            ++progress.nearlyReached;
        else if (known.state() != PairState::ToReview)
            ++progress.reached;
    }
}

/// A deck that was known after the work's last round stays done, whatever the pupil has missed since.
void readKnownPairs(Connection& sql, ProfileId pupil, const FinishedRounds& rounds, WorkProgress& progress)
{
    const auto options = quiz::Options::fromJson(progress.setup.value().options);
    const AskedDeck subject{options.deck, options.wayFor(options.deck)};
    countPairs(progress, KnowledgeRepository::readUntil(sql, subject, pupil, rounds.lastFinishedAt), options);
    if (progress.reached < progress.goal)
        countPairs(progress, KnowledgeRepository::read(sql, subject, pupil)[pupil], options);
}

WorkProgress advanced(Connection& sql, ProfileId pupil, WorkProgress progress)
{
    const Work& work = progress.work;
    FinishedRounds rounds;
    if (work.activity != Work::Activity::Code)
        rounds = finishedRounds(sql, pupil, work);
    else if (progress.setup)
        progress.result = firstResultOfCode(sql, pupil, work, *progress.setup);
    progress.reached = progress.result ? 1 : std::min(rounds.count, work.rounds);
    if (work.rounds == Work::untilKnown && rounds.count > 0 && progress.setup)
        readKnownPairs(sql, pupil, rounds, progress);
    if (progress.setup)
        progress.waiting = waitingRound(sql, pupil, work, progress.setup->game);

    if (progress.goal > 0 && progress.reached >= progress.goal)
        progress.status = WorkProgress::Status::Done;
    else if (rounds.count > 0 || progress.waiting)
        progress.status = WorkProgress::Status::UnderWay;
    return progress;
}

} // namespace

std::map<ProfileId, WorkProgress> WorkProgress::of(Storage& storage, const std::vector<ProfileId>& pupils)
{
    std::map<ProfileId, WorkProgress> byPupil;
    const QString folder = storage.folder();
    storage.reader()([&](Connection& sql) {
        // A class shares one work, whose deck is looked for once.
        std::map<std::pair<QString, Audience>, WorkProgress> starts;
        for (const GivenWork& given : GivenWork::read(sql, pupils)) {
            const auto [start, isNew] = starts.try_emplace({given.work.toText(), given.audience});
            if (isNew)
                start->second = startOf(given, folder);
            byPupil[given.pupil] = advanced(sql, given.pupil, start->second);
        }
    });
    return byPupil;
}

} // namespace recre
