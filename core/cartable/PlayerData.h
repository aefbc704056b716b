#pragma once

#include "core/storage/Lineage.h"
#include "core/storage/Results.h"
#include "core/storage/StoredGames.h"
#include "core/tournament/Tournament.h"

#include <QMap>
#include <QStringList>

#include <functional>

namespace recre::cartable {

/// The profiles of a cartable and their games, without database ids. PlayerExport fills it; PlayerImport stores it.
///
/// A `person`, `variant` or `material` is an index into the vectors below. A roster is a SeatAssignment::toText() in
/// which a profile's id is its index plus one. Finished games are too many to hold in memory: see ResultSource.
struct PlayerData {
    struct Person {
        /// The ids that identify the person on every computer, of 32 hexadecimal digits each. There are several once an
        /// adult has confirmed that two profiles are the same person.
        QStringList identities;
        QString name;
        QString avatar;
        Audience audience = Audience::Readers;
        /// The person's final place in each tournament, by tournament id.
        QMap<QString, int> placings;
        /// The value of Profile::colour().
        std::optional<int> colour;
        /// The roster of the people whom the person last played with. May be empty.
    };
    struct Seat {
        SeatType player;
        Outcome outcome = Outcome::Lost;
    };
    struct Entry {
        int person = 0;
        int seat = 0;
        /// A hash that identifies the game's ending, the same on every computer.
        QByteArray ending;
        /// The result, with its `id` and `profile` ignored.
        Result result;
    };
    struct Finished {
        int variant = 0;
        QString seed;
        QDate challengeDay;
        /// The game's Record::id.
        QUuid id;
        /// The saved game's JSON without its level or deck. It is not decoded until needed.
        QByteArray replay;
        std::optional<int> material;
        /// Empty for a single-player game.
        std::vector<Seat> seats;
        std::vector<Entry> entries;
        Lineage lineage;
    };
    struct Unfinished {
        Record record;
        QString participants;
        /// The people who can resume the game, host first. Never empty.
        std::vector<int> owners;
        /// The owners whose home card resumes the game.
        std::vector<int> inFront;
        bool isAbandoned = false;
        bool isTournamentGame = false;
        Lineage lineage;
    };
    /// A person's last choice in a game, or a rematch if `rematchDay` is valid.
    struct Choice {
        int person = 0;
        Setup setup;
        QString participants;
        QDate rematchDay;
    };
    struct SeriesScore {
        QString game;
        QString variant;
        QString participants;
        /// The number of wins, by participant key in the roster. Draws are counted under the empty key.
        QMap<QString, int> wins;
    };
    struct ProfileDeal {
        int person = 0;
        SeenDeal seenDeal;
    };

    std::vector<Person> people;
    /// One sample setup for each variant.
    std::vector<Setup> variants;
    std::vector<QJsonObject> materials;
    /// The games in progress, most recently played first.
    std::vector<Unfinished> unfinished;
    /// The tournaments, most recently played last.
    std::vector<Tournament> tournaments;
    std::vector<Choice> choices;
    std::vector<SeriesScore> series;
    std::vector<ProfileDeal> seenDeals;
    int resultCount = 0;
};

/// A callback that receives finished games one at a time.
using ResultSink = std::function<void(const PlayerData::Finished&)>;
/// A function that passes every finished game to a ResultSink, oldest first.
using ResultSource = std::function<void(const ResultSink&)>;

/// Translates the profile ids in a roster from a database's ids to a cartable's, or the reverse.
class ProfileIdMap {
public:
    void add(ProfileId from, ProfileId to) { m_ids[from] = to; }
    std::optional<ProfileId> find(ProfileId from) const;
    bool hasAll(const QString& participants) const;

    /// Translates a roster. A profile that was not given to add() becomes a guest.
    QString map(const QString& participants) const;
    Tournament map(const Tournament& tournament) const;

private:
    std::map<ProfileId, ProfileId> m_ids;
};

} // namespace recre::cartable
