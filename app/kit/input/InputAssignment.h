#pragma once

#include "app/kit/input/Intent.h"
#include "core/play/SeatAssignment.h"

#include <QObject>

namespace recre {

/// Who holds which gamepad, and so who has which keys. A pad follows its holder from seat to seat and from game to
/// game, and waits for them while it is unplugged.
class InputAssignment : public QObject {
    Q_OBJECT

public:
    using Test = std::function<bool(const Participant&)>;

    explicit InputAssignment(Test cannotRead) : m_cannotRead(std::move(cannotRead)) {}

    bool isPlugged(Pad pad) const { return m_isPlugged[pad]; }
    bool hasPads() const { return std::ranges::count(m_isPlugged, true) > 0; }
    void setPlugged(Pad pad, bool plugged);
    /// They put down the one that they held. With none, they go back to the keyboard.
    void give(std::optional<Pad> pad, const Participant& participant);

    /// Only if it is plugged in.
    std::optional<Pad> padOf(const Participant& participant) const;
    std::optional<int> seatOf(Pad pad, const SeatAssignment& participants) const;
    std::optional<int> seatOf(const Intent& intent, const SeatAssignment& participants) const;
    /// The seats of the people who have no pad.
    std::vector<int> freeSeats(const SeatAssignment& participants) const;
    /// Those without a pad get the handiest, with the arrows going to a child who cannot read. The others get what is
    /// left, in case their pad fails.
    std::vector<int> keySetsOf(int seat, const SeatAssignment& participants) const;

signals:
    void changed();
    /// Before changed().
    void unplugged(recre::Pad pad);

private:
    Test m_cannotRead;
    ByPad<bool> m_isPlugged{};
    /// See Participant::key().
    ByPad<QString> m_holders;
};

} // namespace recre
