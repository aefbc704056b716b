#pragma once

#include "core/sheets/FormatCode.h"

namespace recre::sheets {

/// How a workbook counts days.
enum class DateSystem : std::uint8_t {
    From1900,
    /// The same from March 1900 on. Before, Excel counts a 29 February that never was.
    From1900AsExcel,
    From1904
};

/// The day that has the number 0.
QDate epochOf(DateSystem system);

/// A number of days, as a section such as `d mmmm yyyy` or `[h]:mm` shows it. Empty if it cannot be shown so.
std::optional<QString> dateText(double days, const FormatSection& section, DateSystem system);

} // namespace recre::sheets
