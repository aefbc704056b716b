#pragma once

#include "app/kit/services/Profiles.h"
#include "app/kit/theme/Portrait.h"

#include <QCoreApplication>

namespace recre {

/// How a sitter is shown, in every game.
struct SitterLabel {
    Q_DECLARE_TR_FUNCTIONS(SitterLabel)

public:
    QString name;
    /// The level of a computer.
    QString detail;
    Portrait face;

    friend bool operator==(const SitterLabel&, const SitterLabel&) = default;

    static SitterLabel of(const Profile& profile);
    /// A guest or the computer.
    static SitterLabel of(Player player);
    /// By seat. Each keeps their own colour, unless it is taken: an older profile comes first, and a guest last.
    static std::vector<SitterLabel> allOf(const Roster& roster, Profiles& profiles);
    /// With the names and faces that they have all through it.
    static std::vector<SitterLabel> atNextBout(const Tournament& tournament, Profiles& profiles);
};

} // namespace recre
