#pragma once

#include "core/play/SeatAssignment.h"

namespace recre {

/// What is played, and by whom.
struct Seating {
    Setup setup;
    SeatAssignment participants;
};

struct SeatedGame {
    Record record;
    SeatAssignment participants;
};

/// One stored state of a game in progress.
struct SaveRevision {
    QUuid key;
    /// Drawn at random for each write. A count would start again once another window had taken the game over.
    qint64 revision = 0;

    friend bool operator==(const SaveRevision&, const SaveRevision&) = default;
};

/// One window's hold on a game. The window writes under a key of its own, and removes no state but the very one that it
/// resumed, so that a stale write never replaces newer work.
struct SaveHandle {
    /// Who opened the game, and finds it again even with no seat at it.
    ProfileId host{};
    std::optional<SaveRevision> origin;
    QUuid key = QUuid::createUuid();
    /// A tournament's game, which only its tournament resumes.
    bool isTournamentGame = false;

    /// The host and the seated profiles.
    std::vector<ProfileId> owners(const SeatAssignment& participants) const;
};

struct ResumedGame {
    SeatedGame game;
    SaveHandle handle;
};

/// A game in progress as one profile sees it, without its moves.
struct UnfinishedGame {
    enum class Place : std::uint8_t {
        InFront,
        /// Another variant was chosen since.
        Aside,
        /// It was given up for a new game, which can be taken back.
        Abandoned
    };

    SaveRevision version;
    /// Its Record::id.
    QUuid id;
    QString game;
    /// See kindOf().
    QString kind;
    Place place = Place::InFront;
    int moves = 0;
    std::chrono::milliseconds playTime{0};
    QDate challengeDay;
};

/// What a player takes for the same thing to play: one variant, on one level or deck, whoever starts.
QString kindOf(const Setup& setup);

/// Marks a replay, or the options of a variant's sample, whose deck or level was erased.
inline constexpr auto erasedKey = "erased";

/// Whether the setup only stands for results whose deck or level was erased. It can be named, but not played.
inline bool isErased(const Setup& setup)
{
    return setup.options.contains(erasedKey);
}

/// A deal whose cards or solution somebody has seen.
struct SeenDeal {
    /// Game::dealKey().
    QString deal;
    /// The Record::id of the game that showed it, which may itself go on unharmed. Null if no game may.
    QUuid source;
    QDate day;
};

} // namespace recre
