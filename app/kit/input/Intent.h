#pragma once

#include "app/kit/input/KeyBindings.h"
#include "app/kit/input/Pad.h"

namespace recre {

/// A player's command, independent of whether it came from a key or a gamepad.
struct Intent {
    enum class Action : std::uint8_t {
        Move,
        /// Move as far as possible.
        JumpToEdge,
        /// How far a stick is pushed up or down. Sent continuously, and once more on return to rest.
        Tilt,
        /// The space bar, which plays or pauses, but never answers a question.
        Play,
        Confirm,
        Pause,
        // Gamepad only: for the actions below, the keyboard has Tab and the menus' shortcuts.
        Back,
        Undo,
        Hint,
        SetUp,
        NextControl,
        PreviousControl
    };
    enum class Phase : std::uint8_t { Press, Repeat, Release };

    Action action = Action::Move;
    Phase phase = Phase::Press;
    Direction direction = Direction::Up;
    /// From -1 (up) to 1 (down).
    double tilt = 0;
    /// The source: a key set or a pad. Both are empty for a key that all players share.
    std::optional<int> keySet;
    std::optional<Pad> pad;
    /// The seat that owns the key set or pad, once the game's page has looked it up.
    std::optional<int> seat;

    static std::optional<Intent> of(const QKeyEvent& event, const KeyBindings& bindings);

    bool presses(Action wanted) const { return action == wanted && phase == Phase::Press; }
};

} // namespace recre
