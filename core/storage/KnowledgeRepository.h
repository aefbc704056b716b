#pragma once

#include "core/storage/Knowledge.h"
#include "core/storage/Repository.h"

namespace recre {

/// A deck as it is asked. Each direction is learnt apart.
struct AskedDeck {
    Deck deck;
    quiz::Way way = quiz::Way::Forward;

    friend bool operator==(const AskedDeck&, const AskedDeck&) = default;
};

/// A first try, and when it was made.
struct DatedTry {
    QDateTime finishedAt;
    quiz::FirstTry firstTry;
};

/// Reads what pupils know from the table `tries`, which is derived from the replays of finished quizzes as they are
/// added, here or by an import. So it needs no exchange of its own.
class KnowledgeRepository : public Repository {
public:
    using Repository::Repository;

    DeckKnowledge find(const AskedDeck& subject, ProfileId profile) const;
    /// What each profile that has played the subject knew at the end of `day`; by default, now.
    std::map<ProfileId, DeckKnowledge> byProfile(const AskedDeck& subject, QDate day = {}) const;
    /// A profile's latest `count` first tries at a pair until the end of `day`, latest first.
    std::vector<DatedTry> tries(const AskedDeck& subject, ProfileId profile, int pair, int count, QDate day = {}) const;
    /// What has been played, latest first. A personal deck is as it was last played.
    std::vector<AskedDeck> subjects() const;

    static std::map<ProfileId, DeckKnowledge> read(storage::Connection& sql, const AskedDeck& subject,
                                                   std::optional<ProfileId> profile = {}, QDate day = {});
    /// What a profile knew at an instant, in milliseconds since 1970.
    static DeckKnowledge readUntil(storage::Connection& sql, const AskedDeck& subject, ProfileId profile,
                                   qint64 instant);
    static std::vector<AskedDeck> subjects(storage::Connection& sql);
    /// Adds the tries of a result that has just been inserted, with its replay.
    static void addTries(storage::Connection& sql, const Result& result, qint64 replay, int seat);
    /// Deletes the tries on the personal decks that `isErased` accepts.
    static void erase(storage::Connection& sql, const std::function<bool(const Deck&)>& isErased);
};

} // namespace recre
