#include "core/storage/KnowledgeRepository.h"

#include "core/games/quiz/Model.h"
#include "core/games/quiz/Quiz.h"
#include "core/play/UserError.h"
#include "core/storage/DatabaseWorker.h"
#include "core/storage/DeckVersions.h"

#include <QtEndian>

namespace recre {

using namespace storage;

namespace {

// A stored try is two bytes: its pair's index times four, plus its Evidence.
constexpr int evidenceValues = 4;
constexpr qsizetype trySize = 2;
static_assert(Deck::maxPairs * evidenceValues <= 0xFFFF);

template <typename Visit>
void forEachTry(const QByteArray& packed, Visit visit)
{
    for (qsizetype place = 0; place + trySize <= packed.size(); place += trySize) {
        const int bits = qFromLittleEndian<quint16>(packed.constData() + place);
        visit(bits / evidenceValues, static_cast<quiz::Evidence>(bits % evidenceValues));
    }
}

qint64 endOf(QDate day)
{
    return day.isValid() ? day.endOfDay().toMSecsSinceEpoch() : std::numeric_limits<qint64>::max();
}

/// Gives the local day of an instant. A look at the time zone is slow, so it is done once for each day.
class LocalDays {
public:
    QDate of(qint64 milliseconds)
    {
        const auto known = m_daysByEnd.lower_bound(milliseconds);
        if (known != m_daysByEnd.end() && known->second.start <= milliseconds)
            return known->second.date;
        const QDate date = QDateTime::fromMSecsSinceEpoch(milliseconds).date();
        if (date.isValid())
            m_daysByEnd[endOf(date)] = {date.startOfDay().toMSecsSinceEpoch(), date};
        return date;
    }

private:
    struct Day {
        qint64 start = 0;
        QDate date;
    };

    std::map<qint64, Day> m_daysByEnd;
};

struct PlayedRound {
    AskedDeck subject;
    std::vector<quiz::FirstTry> tries;
};

/// Empty if the replay is damaged, erased, or not that of a quiz.
std::optional<PlayedRound> replayedRound(Connection& sql, qint64 replay, int seat)
try {
    Rows rows = sql.run("SELECT record, material FROM replays WHERE id = ?", {replay});
    const Record record = rows.next() ? unpackRecord(sql, PackedJson::take(rows)) : Record{};
    if (record.setup.game != quiz::game().id() || seat < 0 || seat >= record.setup.seatCount())
        return std::nullopt;
    const std::unique_ptr<GameModel> loaded = quiz::game().load(record);
    const auto& model = dynamic_cast<const quiz::Model&>(*loaded);
    const Deck& deck = model.options().deckOf(seat);
    return PlayedRound{{deck, model.options().wayFor(deck)}, model.telling(seat)};
} catch (const UserError&) {
    return std::nullopt;
}

std::map<ProfileId, DeckKnowledge> knowledgeUntil(Connection& sql, const AskedDeck& subject,
                                                  std::optional<ProfileId> profile, qint64 instant)
{
    const DeckVersions versions(sql, subject.deck);
    std::map<ProfileId, DeckKnowledge> byProfile;
    LocalDays days;
    for (
        Rows rows = sql.run(
            QString(
                "SELECT profile, finished_at, material, pairs FROM tries WHERE deck = ? AND backward = ? AND %1 AND finished_at <= ? ORDER BY profile, finished_at")
                .arg(profile ? "profile = ?" : "? IS NULL"),
            {subject.deck.identity(), subject.way, profile, instant});
        rows.next();) {
        DeckKnowledge& knowledge = byProfile[rows.id<ProfileId>()];
        knowledge.lastPlayed = days.of(rows.bigInteger());
        ++knowledge.rounds;
        const auto version = rows.optionalId<MaterialId>();
        forEachTry(rows.bytes(), [&](int played, quiz::Evidence evidence) {
            if (const auto pair = versions.find(version, played))
                knowledge.pairs[*pair].add(evidence, knowledge.lastPlayed);
        });
    }
    return byProfile;
}

} // namespace

DeckKnowledge KnowledgeRepository::find(const AskedDeck& subject, ProfileId profile) const
{
    return m_worker.read([&](Connection& sql) -> DeckKnowledge { return read(sql, subject, profile)[profile]; });
}

std::map<ProfileId, DeckKnowledge> KnowledgeRepository::byProfile(const AskedDeck& subject, QDate day) const
{
    return m_worker.read(
        [&](Connection& sql) -> std::map<ProfileId, DeckKnowledge> { return read(sql, subject, std::nullopt, day); });
}

std::vector<DatedTry> KnowledgeRepository::tries(const AskedDeck& subject, ProfileId profile, int pair, int count,
                                                 QDate day) const
{
    return m_worker.read([&](Connection& sql) -> std::vector<DatedTry> {
        const DeckVersions versions(sql, subject.deck);
        std::vector<DatedTry> found;
        for (
            Rows rows = sql.run(
                "SELECT tries.finished_at, tries.material, pairs, replay, seat FROM tries JOIN results ON id = result "
                "WHERE deck = ? AND backward = ? AND tries.profile = ? AND tries.finished_at <= ? ORDER BY tries.finished_at DESC, result DESC",
                {subject.deck.identity(), subject.way, profile, endOf(day)});
            std::ssize(found) < count && rows.next();) {
            const QDateTime finishedAt = utcTime(rows.bigInteger());
            const auto version = rows.optionalId<MaterialId>();
            const QByteArray packed = rows.bytes();
            const qint64 replay = rows.bigInteger();
            const int seat = rows.integer();
            forEachTry(packed, [&](int played, quiz::Evidence evidence) {
                if (versions.find(version, played) != pair)
                    return;
                // Only the replay has the answer that was given.
                const std::vector<quiz::FirstTry> told = replayedRound(sql, replay, seat).value_or(PlayedRound{}).tries;
                const auto same = std::ranges::find(told, played, &quiz::FirstTry::pair);
                found.push_back({finishedAt, same != told.end() ? *same : quiz::FirstTry{.evidence = evidence}});
                found.back().firstTry.pair = pair;
            });
        }
        return found;
    });
}

std::vector<AskedDeck> KnowledgeRepository::subjects() const
{
    return m_worker.read([](Connection& sql) -> std::vector<AskedDeck> { return subjects(sql); });
}

std::map<ProfileId, DeckKnowledge> KnowledgeRepository::read(Connection& sql, const AskedDeck& subject,
                                                             std::optional<ProfileId> profile, QDate day)
{
    return knowledgeUntil(sql, subject, profile, endOf(day));
}

DeckKnowledge KnowledgeRepository::readUntil(Connection& sql, const AskedDeck& subject, ProfileId profile,
                                             qint64 instant)
{
    return knowledgeUntil(sql, subject, profile, instant)[profile];
}

std::vector<AskedDeck> KnowledgeRepository::subjects(Connection& sql)
{
    std::vector<AskedDeck> found;
    for (Rows rows = sql.run(
             "SELECT replay, seat FROM (SELECT result, max(finished_at) AS latest FROM tries GROUP BY deck, backward) "
             "JOIN results ON id = result ORDER BY latest DESC");
         rows.next();) {
        const qint64 replay = rows.bigInteger();
        if (auto round = replayedRound(sql, replay, rows.integer()))
            found.push_back(std::move(round->subject));
    }
    return found;
}

void KnowledgeRepository::addTries(Connection& sql, const Result& result, qint64 replay, int seat)
{
    const std::optional<PlayedRound> round = replayedRound(sql, replay, seat);
    if (!round)
        return;
    QByteArray packed(std::ssize(round->tries) * trySize, Qt::Uninitialized);
    for (char* place = packed.data(); const quiz::FirstTry& first : round->tries) {
        qToLittleEndian(static_cast<quint16>(first.pair * evidenceValues + static_cast<int>(first.evidence)), place);
        place += trySize;
    }
    sql.run(
        "INSERT INTO tries (result, profile, deck, backward, finished_at, material, pairs) VALUES (?, ?, ?, ?, ?, ?, coalesce(?, x''))",
        {result.id, result.profile, round->subject.deck.identity(), round->subject.way,
         result.finishedAt.toMSecsSinceEpoch(), DeckVersions::store(sql, round->subject.deck), packed});
}

void KnowledgeRepository::erase(Connection& sql, const std::function<bool(const Deck&)>& isErased)
{
    std::vector<std::pair<QString, MaterialId>> versions;
    for (Rows rows = sql.run("SELECT DISTINCT deck, material FROM tries WHERE material IS NOT NULL"); rows.next();) {
        const QString deck = rows.text();
        versions.emplace_back(deck, rows.id<MaterialId>());
    }
    for (const auto& [deck, version] : versions) {
        try {
            if (!isErased(DeckVersions::read(sql, deck, version)))
                continue;
        } catch (const UserError&) {
            // Tries whose cards are damaged tell nothing, and may be those of the erased deck.
        }
        sql.run("DELETE FROM tries WHERE deck = ? AND material = ?", {deck, version});
    }
}

} // namespace recre
