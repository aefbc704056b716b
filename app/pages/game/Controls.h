#pragma once

#include "app/pages/game/GamePresenter.h"
#include "core/play/TickDriver.h"

namespace recre {

/// Between the players' hands and one game: seats the gamepads, gives each intent its seat, and waits for a pad that
/// has been unplugged.
class Controls : public QObject {
    Q_OBJECT

public:
    /// It belongs to the session.
    Controls(GamePresenter& presenter, InputAssignment& inputs);

    /// Gives a seat to a pad that has none. True if the press has no other meaning.
    bool welcome(const Intent& intent);
    /// False if the board has no use for it.
    bool pass(Intent intent);
    /// Whose pad is missing, or which one may take a seat.
    QString notice() const;

private:
    const SeatAssignment& participants() const { return m_presenter.session().participants(); }
    /// Empty in a real-time game.
    std::optional<int> seatToMove() const;
    void onUnplugged(Pad pad);
    void resumeIfAllAreBack();

    GamePresenter& m_presenter;
    InputAssignment& m_inputs;
    /// Null in a game of turns.
    TickDriver* m_ticks;
    /// The seats whose pad has been unplugged since the last move.
    std::vector<int> m_awaited;
    bool m_hasPaused = false;
};

} // namespace recre
