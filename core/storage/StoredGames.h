#pragma once

#include "core/play/SeatAssignment.h"

namespace recre {

/// A game's setup, and who has each seat.
struct Seating {
    Setup setup;
    SeatAssignment participants;
};

struct SeatedGame {
    Record record;
    SeatAssignment participants;
};

/// Identifies one stored state of a game in progress.
struct SaveRevision {
    QUuid key;
    /// Random for each write. A counter would restart when another window resumed the game, and so repeat values.
    qint64 revision = 0;

    friend bool operator==(const SaveRevision&, const SaveRevision&) = default;
};

/// Says where one window saves a game in progress. The window writes under its own `key`, and removes no other state
/// than the exact `origin` that it resumed, so a stale window never overwrites newer work.
struct SaveHandle {
    /// The profile that opened the game. The host can resume the game even without a seat in it.
    ProfileId host{};
    std::optional<SaveRevision> origin;
    QUuid key = QUuid::createUuid();
    /// True for a tournament game, which can be resumed only from its tournament.
    bool isTournamentGame = false;

    /// The host and the seated profiles.
    std::vector<ProfileId> owners(const SeatAssignment& participants) const;
};

struct ResumedGame {
    SeatedGame game;
    SaveHandle handle;
};

/// A summary of a game in progress for one profile, without the moves.
struct UnfinishedGame {
    enum class Place : std::uint8_t {
        InFront,
        /// Not resumed by the home card, for example because another variant was chosen since.
        Aside,
        /// Replaced by a new game. The player can still bring the abandoned game back.
        Abandoned
    };

    SaveRevision version;
    /// The game's Record::id.
    QUuid id;
    QString game;
    /// The kindOf() of the game's setup.
    QString kind;
    Place place = Place::InFront;
    int moves = 0;
    std::chrono::milliseconds playTime{0};
    QDate challengeDay;
    /// The profiles that have a seat, without those that have been deleted.
    std::vector<ProfileId> profiles;
};

/// A key shared by the setups that have the same variant and the same level or deck, whoever starts.
QString kindOf(const Setup& setup);

/// The JSON key that marks a replay, or the options of a variant's sample, whose deck or level was erased.
inline constexpr auto erasedKey = "erased";

/// Whether the setup is a placeholder for results whose deck or level was erased. It has a name but cannot be played.
inline bool isErased(const Setup& setup)
{
    return setup.options.contains(erasedKey);
}

/// A deal whose cards or solution somebody has seen.
struct SeenDeal {
    /// The deal's Game::dealKey().
    QString deal;
    /// The Record::id of the game that showed the deal, which is not itself penalised. Null if no game is exempt.
    QUuid source;
    QDate day;
};

} // namespace recre
