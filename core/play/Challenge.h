#pragma once

#include "core/play/Record.h"

namespace recre {

/// A game with a twist, which the daily challenge offers in turn.
struct Challenge {
    /// What is unusual, as a short sentence for the home card.
    QString twist;
    /// For one person, who must be able to win it.
    Setup setup;
};

} // namespace recre
