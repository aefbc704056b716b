#pragma once

#include <QChar>

#include <optional>
#include <vector>

namespace recre {

/// What the keys print in each of the system's layouts, which Qt cannot tell before they are pressed.
struct Keymap {
    /// The characters by layout, then by key position; null where nothing is printed.
    std::vector<std::vector<QChar>> layouts;
    /// The index of the active layout. X11 only: Wayland tells it only to the connection that has the focus.
    std::optional<int> active;

    /// Asks the X server or the Wayland compositor. On any other system `layouts` is empty.
    static Keymap read();
};

} // namespace recre
