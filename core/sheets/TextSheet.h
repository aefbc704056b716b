#pragma once

#include "core/sheets/Sheet.h"

namespace recre::sheets {

/// The limit on a list in plain text or in Markdown, in megabytes.
inline constexpr int maxTextMegabytes = 4;

/// Splits a list that was typed, or saved as text by a spreadsheet, Anki or Quizlet. The text must be valid UTF-16 and
/// end in a line break. Throws a UserError.
Sheet splitText(QString text, const std::optional<QString>& chosenSeparator);

} // namespace recre::sheets
