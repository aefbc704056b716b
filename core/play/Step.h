#pragma once

#include "core/play/Record.h"

#include <functional>
#include <optional>

namespace recre {

enum class Way : std::int8_t { Easier = -1, Harder = 1 };

/// The variant next to another, in difficulty.
struct Step {
    Setup setup;
    /// For its button: « Table plus grande ».
    QString label;
    /// The next level of a series, to which any win leads.
    bool isSequel = false;
};

/// The rung next to `present`, which need not be one. `height` rises along the ladder.
template <typename Ladder, typename Rung, typename Height>
std::optional<Rung> nextRung(const Ladder& ladder, const Rung& present, Way way, Height height)
{
    std::optional<Rung> next;
    for (const Rung& rung : ladder) {
        const auto rise = std::invoke(height, rung) - std::invoke(height, present);
        if (way == Way::Easier ? rise < 0 : rise > 0 && !next)
            next = rung;
    }
    return next;
}

} // namespace recre
