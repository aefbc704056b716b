#pragma once

#include "core/play/Performance.h"
#include "core/play/SeatAssignment.h"

#include <QDateTime>

#include <map>

namespace recre {

enum class ResultId : qint64 {};

/// How files write each Outcome.
inline constexpr std::array outcomeIds{"lost", "drawn", "won"};

struct Profile {
    static constexpr int maxNameLength = 24;
    static constexpr int colourCount = 5;

    ProfileId id{};
    /// Plain text, whatever it contains.
    QString name;
    /// A Picture::id.
    QString avatar;
    /// « Je ne sais pas encore lire ».
    Audience audience = Audience::Readers;

    friend bool operator==(const Profile&, const Profile&) = default;

    /// Which of the players' colours it has, from 0.
    int colour() const { return static_cast<int>((static_cast<quint64>(id) - 1) % colourCount); }
};

struct TrashedProfile {
    Profile profile;
    QDate day;
};

/// From milliseconds since 1970. Unlike QDateTime::fromMSecsSinceEpoch(), it looks up no time zone, which is slow.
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

/// How one profile, or the whole family, stands in one variant.
struct Standing {
    Tally tally;
    /// The most stars earned, by assisted games too.
    int stars = 0;
    /// The best score of a game that was not assisted; of equal scores, the quicker game, then the earlier one.
    std::optional<Result> best;
};

/// By variant key.
using Standings = std::map<QString, Standing>;

/// The games and the stars of all the variants, added up.
inline Standing totalOf(const Standings& standings)
{
    Standing total;
    for (const auto& [key, standing] : standings) {
        total.tally.played += standing.tally.played;
        total.tally.won += standing.tally.won;
        total.stars += standing.stars;
    }
    return total;
}

/// The games between one profile and another that either has won, or that they have drawn.
struct Duel {
    ProfileId opponent{};
    int won = 0;
    int lost = 0;
    int drawn = 0;

    friend bool operator==(const Duel&, const Duel&) = default;
};

/// The running score of the same sitters in the same variant.
struct Series {
    /// By Participant::key().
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
    /// One of its setups, from which Game::variant() gives its name in the present language.
    Setup sample;
    Standing family;
};

} // namespace recre
