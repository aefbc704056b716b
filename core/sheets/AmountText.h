#pragma once

#include "core/sheets/FormatCode.h"

namespace recre::sheets {

/// A number with no format, in the player's language.
QString plainNumber(double value);

/// A number that is not negative, as a section such as `#,##0.00`, `0%` or `# ?/?` shows it. Empty if the section is
/// not understood.
std::optional<QString> amountText(double value, const FormatSection& section);

} // namespace recre::sheets
