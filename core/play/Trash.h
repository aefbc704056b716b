#pragma once

#include <QDate>

#include <algorithm>

namespace recre {

/// How long a deleted profile, deck or level can be brought back.
inline constexpr int trashDays = 30;

/// 0 on the last day, and negative once it is to be erased.
inline int daysLeftInTrash(QDate deletedOn, QDate today)
{
    return trashDays - static_cast<int>(std::max<qint64>(0, deletedOn.daysTo(today)));
}

} // namespace recre
