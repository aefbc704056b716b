#pragma once

#include "core/work/WorkProgress.h"

namespace recre {

/// A new round of a work that has a WorkProgress::setup. Once the work is done, the round is an ordinary game.
Setup newRoundOf(const WorkProgress& progress, ProfileId pupil, std::uint64_t shortSeed, Storage& storage, QDate today);

/// The pupil's progress, if that game is part of their work. Empty too if the data cannot be read.
std::optional<WorkProgress> workPlayedIn(const Setup& setup, ProfileId pupil, Storage& storage);

/// The first of `people` who must finish their work before playing that game; without `setup`, before playing any other
/// game. Nobody if the data cannot be read.
std::optional<ProfileId> firstKeptByWork(const std::vector<ProfileId>& people, const std::optional<Setup>& setup,
                                         Storage& storage);

} // namespace recre
