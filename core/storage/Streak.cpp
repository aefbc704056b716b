#include "core/storage/Streak.h"

#include <algorithm>

namespace recre {

Streak Streak::of(std::span<const QDate> won, QDate today)
{
    Streak streak;
    int run = 0;
    for (QDate previous; const QDate day : won) {
        run = previous.addDays(1) == day ? run + 1 : 1;
        previous = day;
        streak.longest = std::max(streak.longest, run);
        streak.includesToday = streak.includesToday || day == today;
        if (day == today || day.addDays(1) == today)
            streak.days = run;
    }
    return streak;
}

} // namespace recre
