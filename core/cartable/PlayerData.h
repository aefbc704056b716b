#pragma once

#include "core/storage/Results.h"
#include "core/storage/StoredGames.h"
#include "core/tournament/Tournament.h"

#include <QMap>
#include <QStringList>

#include <functional>

namespace recre::cartable {

/// The profiles of a cartable and what they played, free of any one database's ids.
///
/// A `person`, a `variant` or a `material` is an index in these vectors. A `roster` is a SeatAssignment::toText() in
/// which a profile's id is its index plus one. The finished games are too many to hold: see ResultSource.
struct PlayerData {
    struct Person {
        /// What the person is known by on every computer: 32 hexadecimal digits. There are several once an adult has
        /// said that two profiles are one person.
        QStringList identities;
        QString name;
        QString avatar;
        Audience audience = Audience::Readers;
        /// By tournament id.
        QMap<QString, int> placings;
        /// Profile::colour().
        std::optional<int> colour;
        /// The roster of those whom the person last played with. It may be empty.
        QString companions;
    };
    struct Seat {
        SeatType player;
        Outcome outcome = Outcome::Lost;
    };
    struct Entry {
        int person = 0;
        int seat = 0;
        /// The same for one ending, wherever it is stored.
        QByteArray ending;
        /// Without its ids.
        Result result;
    };
    struct Finished {
        int variant = 0;
        QString seed;
        QDate challengeDay;
        /// Its Record::id.
        QUuid id;
        /// The JSON of the saved game without its material. It is decoded only when somebody asks to see it.
        QByteArray replay;
        std::optional<int> material;
        /// None in a game for one.
        std::vector<Seat> seats;
        std::vector<Entry> entries;
    };
    struct Unfinished {
        Record record;
        QString participants;
        /// Who can resume it, its host first. Never empty.
        std::vector<int> owners;
        /// Those of them whose home card resumes it.
        std::vector<int> inFront;
        bool isAbandoned = false;
        bool isTournamentGame = false;
    };
    /// A last choice, or with a day the next game of a series.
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
        /// By word of the roster. Draws are the wins of an empty word.
        QMap<QString, int> wins;
    };
    struct ProfileDeal {
        int person = 0;
        SeenDeal seenDeal;
    };

    std::vector<Person> people;
    /// A setup of each.
    std::vector<Setup> variants;
    std::vector<QJsonObject> materials;
    /// The latest played first.
    std::vector<Unfinished> unfinished;
    /// The latest played last.
    std::vector<Tournament> tournaments;
    std::vector<Choice> choices;
    std::vector<SeriesScore> series;
    std::vector<ProfileDeal> seenDeals;
    int resultCount = 0;
};

/// Takes finished games one at a time.
using ResultSink = std::function<void(const PlayerData::Finished&)>;
/// Gives every finished game to the sink, oldest first.
using ResultSource = std::function<void(const ResultSink&)>;

/// Changes the profiles' ids in the words of a roster, between those of a database and those of a cartable.
class ProfileIdMap {
public:
    void add(ProfileId from, ProfileId to) { m_ids[from] = to; }
    std::optional<ProfileId> find(ProfileId from) const;
    bool hasAll(const QString& participants) const;

    /// A profile that was not added becomes a guest.
    QString map(const QString& participants) const;
    Tournament map(const Tournament& tournament) const;

private:
    std::map<ProfileId, ProfileId> m_ids;
};

} // namespace recre::cartable
