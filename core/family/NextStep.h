#pragma once

#include "core/play/Step.h"
#include "core/storage/Storage.h"

namespace recre {

/// That many poor games in a row lead to an easier one.
inline constexpr int poorGamesInARow = 3;

/// What to offer after a person's `latest` results at that setup, oldest first. Any win leads to the next level; a
/// clear one, or two in a row, to something harder.
std::optional<Step> stepAfter(const Setup& setup, std::span<const Result> latest);

/// What follows for a profile that last chose `last`: the first of its levels still to be won. A small child, who
/// cannot read the offer, also takes the step that their results call for.
Setup onwardsFrom(Setup last, const Profile& profile, Storage& storage);

} // namespace recre
