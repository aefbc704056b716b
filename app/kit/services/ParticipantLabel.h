#pragma once

#include "app/kit/services/Profiles.h"
#include "app/kit/theme/Portrait.h"

#include <QCoreApplication>

namespace recre {

/// How a sitter is shown, in every game.
struct ParticipantLabel {
    Q_DECLARE_TR_FUNCTIONS(ParticipantLabel)

public:
    QString name;
    /// The level of a computer.
    QString detail;
    Portrait face;

    friend bool operator==(const ParticipantLabel&, const ParticipantLabel&) = default;

    static ParticipantLabel of(const Profile& profile);
    /// A guest or the computer.
    static ParticipantLabel of(SeatType player);
    /// By seat. Each keeps their own colour, unless it is taken: an older profile comes first, and a guest last.
    static std::vector<ParticipantLabel> allOf(const SeatAssignment& participants, Profiles& profiles);
    /// With the names and faces that they have all through it.
    static std::vector<ParticipantLabel> atNextTournamentGame(const Tournament& tournament, Profiles& profiles);
};

} // namespace recre
