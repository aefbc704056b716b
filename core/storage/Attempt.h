#pragma once

#include "core/play/Record.h"
#include "core/storage/Results.h"

#include <functional>

namespace recre {

/// How far somebody has gone, the furthest first.
enum class AttemptStatus : std::uint8_t { Finished, UnderWay, GivenUp, NotStarted };

/// One profile's part in one game, over or not.
struct Attempt {
    ProfileId profile{};
    int seat = 0;
    AttemptStatus advance = AttemptStatus::Finished;
    Record record;
    /// Once it is finished.
    Performance performance;
};

struct Attempts {
    std::vector<Attempt> list;
    /// The results that may belong in it, but whose games cannot be decoded.
    int unreadable = 0;
};

struct AttemptFilter {
    QString game;
    /// Without one, `accepts` must give the same answer for all the setups of a variant.
    std::optional<std::uint64_t> seed;
    std::function<bool(const Setup&)> accepts;
};

} // namespace recre
