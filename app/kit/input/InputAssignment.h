#pragma once

#include "app/kit/input/Intent.h"
#include "core/play/SeatAssignment.h"

#include <QObject>

namespace recre {

/// Assigns gamepads and key sets to participants. A pad stays with its holder across seats and games, even while it is
/// unplugged.
class InputAssignment : public QObject {
    Q_OBJECT

public:
    using Test = std::function<bool(const Participant&)>;

    explicit InputAssignment(Test cannotRead) : m_cannotRead(std::move(cannotRead)) {}

    bool isPlugged(Pad pad) const { return m_isPlugged[pad]; }
    bool hasPads() const { return std::ranges::count(m_isPlugged, true) > 0; }
    void setPlugged(Pad pad, bool plugged);
    /// Gives the participant a pad in place of their previous one. With no pad, they go back to the keyboard.
    void give(std::optional<Pad> pad, const Participant& participant);

    /// The participant's pad, if it is plugged in.
    std::optional<Pad> padOf(const Participant& participant) const;
    std::optional<int> seatOf(Pad pad, const SeatAssignment& participants) const;
    std::optional<int> seatOf(const Intent& intent, const SeatAssignment& participants) const;
    /// The seats of the people who have no pad.
    std::vector<int> freeSeats(const SeatAssignment& participants) const;
    /// The indexes of a seat's key sets. People without a pad get the handiest, with the arrows going to a child who
    /// cannot read. The others get what is left, in case their pad fails.
    std::vector<int> keySetsOf(int seat, const SeatAssignment& participants) const;

signals:
    void changed();
    /// Emitted before changed().
    void unplugged(recre::Pad pad);

private:
    Test m_cannotRead;
    ByPad<bool> m_isPlugged{};
    /// The Participant::key() of each pad's holder.
    ByPad<QString> m_holders;
};

} // namespace recre
