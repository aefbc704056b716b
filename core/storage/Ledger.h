#pragma once

#include "core/play/Record.h"
#include "core/storage/Results.h"

#include <QMap>
#include <QStringList>

#include <set>

namespace recre {

/// Profiles and what they played, free of any one database's ids: its parts name each other by their index.
struct Ledger {
    struct Person {
        /// What the person is known by on every computer: 32 hexadecimal digits. There are several once an adult has
        /// said that two profiles are one person.
        QStringList identities;
        QString name;
        QString avatar;
        Audience audience = Audience::Readers;
        /// By tournament id.
        QMap<QString, int> placings;
    };
    struct Seat {
        Player player;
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
        /// The saved game without its material. It is decoded only when somebody asks to see it.
        QJsonObject replay;
        std::optional<int> material;
        /// None in a game for one.
        std::vector<Seat> seats;
        std::vector<Entry> entries;
    };
    struct Unfinished {
        Record record;
        /// As Roster::people().
        std::vector<std::optional<int>> people;
        /// Who can resume it. Never empty.
        std::vector<int> keepers;
        bool isAbandoned = false;
    };

    std::vector<Person> people;
    /// A setup of each.
    std::vector<Setup> variants;
    std::vector<QJsonObject> materials;
    std::vector<Finished> finished;
    /// The latest played first.
    std::vector<Unfinished> unfinished;
};

/// What becomes of a profile, a deck or a level that comes from elsewhere.
struct Arrival {
    enum class Fate : std::uint8_t { New, Renamed, Known };

    Fate fate = Fate::New;
    QString name;
    QString nameHere;
};

struct LedgerReport {
    /// As Ledger::people.
    std::vector<Arrival> people;
    /// Those of them who are new, and have the name of a profile that was here before.
    std::set<int> namesakes;
    int newResults = 0;
    int knownResults = 0;
    int newUnfinished = 0;
};

namespace storage {

class Connection;

namespace ledger {

enum class Depth : std::uint8_t { ProfilesOnly, WithGames };

/// Adds to `damagedCount` the games that are left out because they cannot be decoded.
Ledger extract(Connection& sql, const std::vector<Profile>& chosen, Depth depth, int& damagedCount);
/// Adds what the database lacks, and changes nothing that it holds. `samePeople` are the namesakes who, says an adult,
/// are the profiles of that name.
LedgerReport merge(Connection& sql, const Ledger& ledger, const std::set<int>& samePeople);

} // namespace ledger
} // namespace storage
} // namespace recre
