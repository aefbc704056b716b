#pragma once

#include "core/play/Record.h"

#include <functional>
#include <optional>

namespace recre {

enum class StepDirection : std::int8_t { Easier = -1, Harder = 1 };

/// The next easier or harder setup, offered to the player after a game.
struct DifficultyStep {
    Setup setup;
    /// The text of the button that offers the step, such as « Table plus grande ».
    QString label;
    /// Whether the step is the next level of a series, to which any win leads.
    bool isSequel = false;
};

/// The next easier or harder element of `ladder`, which is sorted by rising `height`. `present` need not be in it.
template <typename Ladder, typename Rung, typename Height>
std::optional<Rung> nextInDifficulty(const Ladder& ladder, const Rung& present, StepDirection way, Height height)
{
    std::optional<Rung> next;
    for (const Rung& rung : ladder) {
        const auto rise = std::invoke(height, rung) - std::invoke(height, present);
        if (way == StepDirection::Easier ? rise < 0 : rise > 0 && !next)
            next = rung;
    }
    return next;
}

} // namespace recre
