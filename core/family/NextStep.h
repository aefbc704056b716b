#pragma once

#include "core/play/DifficultyStep.h"
#include "core/storage/Storage.h"

namespace recre {

/// The number of consecutive poor games after which an easier one is offered.
inline constexpr int poorGamesInARow = 3;

/// The step to offer after a person's `latest` results at `setup`, oldest first. Any win leads to the next level; a
/// clear win, or two wins in a row, to something harder.
/// A small child keeps her boost, which only an adult takes away.
std::optional<DifficultyStep> stepAfter(const Setup& setup, std::span<const Result> latest,
                                        Audience audience = Audience::Readers);

/// The setup to play next for a profile that last chose `last`: the first of its levels not yet won. A small child, who
/// cannot read the offer, also gets the step from stepAfter() automatically.
Setup nextSetupFor(Setup last, const Profile& profile, Storage& storage);

} // namespace recre
