#pragma once

#include <QDate>

#include <span>

namespace recre {

/// Daily challenges won on consecutive days.
struct Streak {
    /// The length of the current streak, which ends today or yesterday.
    int days = 0;
    bool includesToday = false;
    int longest = 0;

    /// `won` must be sorted, earliest day first.
    static Streak of(std::span<const QDate> won, QDate today);
};

} // namespace recre
