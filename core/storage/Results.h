#pragma once

#include "core/play/Outfit.h"
#include "core/play/Performance.h"
#include "core/play/SeatAssignment.h"

#include <QDateTime>

#include <map>

namespace recre {

enum class ResultId : qint64 {};

/// The name of each Outcome in JSON files.
inline constexpr std::array outcomeIds{"lost", "drawn", "won"};

struct Profile {
    static constexpr int maxNameLength = 24;
    static constexpr int colourCount = 5;

    ProfileId id{};
    /// Always plain text: never display the name as markup.
    QString name;
    /// A Picture::id.
    QString avatar;
    /// SmallChild if « Ne sait pas encore lire » is ticked for this profile.
    Audience audience = Audience::Readers;
    /// Set for a profile that comes from another computer or from a class list.
    std::optional<int> givenColour;
    Outfit outfit;

    friend bool operator==(const Profile&, const Profile&) = default;

    /// The index of the profile's player colour, from 0.
    int colour() const { return givenColour.value_or(static_cast<int>((static_cast<quint64>(id) - 1) % colourCount)); }
};

struct TrashedProfile {
    Profile profile;
    QDate day;
};

/// Converts milliseconds since 1970 to UTC, without the slow time zone lookup of QDateTime::fromMSecsSinceEpoch().
inline QDateTime utcTime(qint64 milliseconds)
{
    QDateTime time = QDateTime::currentDateTimeUtc();
    time.setMSecsSinceEpoch(milliseconds);
    return time;
}

/// How one profile did in a finished game.
struct Result {
    ResultId id{};
    ProfileId profile{};
    /// In UTC.
    QDateTime finishedAt;
    Performance performance;
    std::chrono::milliseconds playTime{0};
    bool assisted = false;
};

struct Tally {
    int played = 0;
    int won = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// The totals and the best result of one profile, or of the whole family, in one variant.
struct Standing {
    Tally tally;
    /// The most stars earned in one game, assisted games included.
    int stars = 0;
    /// The unassisted result with the best score. Ties go to the quicker game, then to the earlier game.
    std::optional<Result> best;
};

/// Standings by variant key.
using Standings = std::map<QString, Standing>;

/// The games of all the variants, added up.
inline Tally totalOf(const Standings& standings)
{
    Tally total;
    for (const auto& [key, standing] : standings) {
        total.played += standing.tally.played;
        total.won += standing.tally.won;
    }
    return total;
}

/// A number for each game, by Game::id().
using CountByGame = std::map<QString, int>;

/// One profile's wins, losses and draws against another profile.
struct Duel {
    ProfileId opponent{};
    int won = 0;
    int lost = 0;
    int drawn = 0;

    friend bool operator==(const Duel&, const Duel&) = default;
};

/// The running score of one group of players in one variant.
struct Series {
    /// The number of wins, by Participant::key().
    std::map<QString, int> wins;
    int draws = 0;

    friend bool operator==(const Series&, const Series&) = default;

    int winsOf(const Participant& participant) const
    {
        return wins.contains(participant.key()) ? wins.at(participant.key()) : 0;
    }
    bool hasBegun() const { return *this != Series{}; }
};

/// A variant that somebody has played.
struct PlayedVariant {
    QString key;
    /// A setup of this variant, from which Game::variant() gives the variant's name in the current language.
    Setup sample;
    Standing family;
};

} // namespace recre
