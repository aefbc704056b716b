#pragma once

#include "app/kit/services/Profiles.h"
#include "app/kit/theme/Portrait.h"

#include <QCoreApplication>

namespace recre {

/// A participant's name and portrait, as shown in every game.
struct ParticipantLabel {
    Q_DECLARE_TR_FUNCTIONS(ParticipantLabel)

public:
    QString name;
    /// The level of a computer.
    QString detail;
    Portrait face;

    friend bool operator==(const ParticipantLabel&, const ParticipantLabel&) = default;

    static ParticipantLabel of(const Profile& profile);
    /// The label of a guest or the computer.
    static ParticipantLabel of(SeatType player);
    /// The labels by seat. Each keeps its own colour unless it is taken: older profiles come first, guests last.
    static std::vector<ParticipantLabel> allOf(const SeatAssignment& participants, Profiles& profiles);
    /// The labels for the tournament's next game, with the names and faces used throughout the tournament.
    static std::vector<ParticipantLabel> atNextTournamentGame(const Tournament& tournament, Profiles& profiles);
};

} // namespace recre
