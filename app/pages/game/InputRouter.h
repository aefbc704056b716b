#pragma once

#include "app/pages/game/GamePresenter.h"
#include "core/play/TickDriver.h"

namespace recre {

/// Routes input to one game for GamePresenter: assigns gamepads to seats, sets each intent's seat, and pauses while a
/// gamepad is unplugged.
class InputRouter : public QObject {
    Q_OBJECT

public:
    /// `presenter` becomes the parent of this object.
    InputRouter(GamePresenter& presenter, InputAssignment& inputs);

    /// Assigns a seat to a gamepad that has none. Returns true if the press must not also reach the game.
    bool welcome(const Intent& intent);
    /// Sets the intent's seat and sends it to the scene. Returns false if the scene does not use it.
    bool pass(Intent intent);
    /// A message that says whose gamepad is unplugged, or that a gamepad may join; empty if neither.
    QString notice() const;

private:
    const SeatAssignment& participants() const { return m_presenter.session().participants(); }
    /// The seat whose turn it is; empty in a real-time game, or once the game is over.
    std::optional<int> seatToMove() const;
    void onUnplugged(Pad pad);
    void resumeIfAllAreBack();

    GamePresenter& m_presenter;
    InputAssignment& m_inputs;
    /// The real-time driver; null in a turn-based game.
    TickDriver* m_ticks;
    /// The seats whose pad has been unplugged since the last move.
    std::vector<int> m_awaited;
    bool m_hasPaused = false;
};

} // namespace recre
