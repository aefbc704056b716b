#pragma once

#include "core/play/Record.h"
#include "core/storage/Results.h"

#include <functional>

namespace recre {

/// How far a player has got in a game, ordered from the furthest.
enum class AttemptStatus : std::uint8_t { Finished, UnderWay, GivenUp, NotStarted };

/// One profile's participation in one game, finished or not.
struct Attempt {
    ProfileId profile{};
    int seat = 0;
    AttemptStatus advance = AttemptStatus::Finished;
    Record record;
    /// Set only when the game is finished.
    Performance performance;
};

struct Attempts {
    std::vector<Attempt> list;
    /// The number of results that may match the filter, but whose games cannot be decoded.
    int unreadable = 0;
};

struct AttemptFilter {
    QString game;
    /// If no seed is given, `accepts` must give the same answer for all the setups of a variant.
    std::optional<std::uint64_t> seed;
    std::function<bool(const Setup&)> accepts;
};

} // namespace recre
