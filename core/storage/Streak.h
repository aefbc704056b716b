#pragma once

#include <QDate>

#include <span>

namespace recre {

/// Daily challenges won on consecutive days.
struct Streak {
    /// Up to today or yesterday.
    int days = 0;
    bool includesToday = false;
    int longest = 0;

    /// The earliest day comes first.
    static Streak of(std::span<const QDate> won, QDate today);
};

} // namespace recre
