#pragma once

#include "core/play/Performance.h"
#include "core/play/Record.h"

#include <QDateTime>

namespace recre {

enum class ProfileId : qint64 {};
enum class ResultId : qint64 {};

struct Profile {
    static constexpr int maxNameLength = 24;

    ProfileId id{};
    /// Plain text, whatever it contains.
    QString name;
    /// A Picture::id.
    QString avatar;

    friend bool operator==(const Profile&, const Profile&) = default;
};

/// A finished game, without its moves.
struct Result {
    ResultId id{};
    ProfileId profile{};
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

/// A variant that somebody has played.
struct PlayedVariant {
    QString key;
    /// One of its setups, from which Game::variant() gives its name in the present language.
    Setup sample;
    Standing family;
};

} // namespace recre
