#pragma once

#include "app/kit/services/Profiles.h"
#include "app/kit/theme/Painting.h"

namespace recre {

/// How a sitter is shown, in every game.
struct SitterLabel {
    Q_DECLARE_TR_FUNCTIONS(SitterLabel)

public:
    QString name;
    /// The level of a computer.
    QString detail;
    Drawing face;

    /// By seat.
    static std::vector<SitterLabel> allOf(const Roster& roster, Profiles& profiles);
    static SitterLabel guest();
};

} // namespace recre
