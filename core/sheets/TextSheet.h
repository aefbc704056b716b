#pragma once

#include "core/sheets/Sheet.h"

namespace recre::sheets {

inline constexpr int maxTextMegabytes = 1;

/// Reads a list that was typed, or saved as text by a spreadsheet, Anki or Quizlet. Throws a UserError.
Sheet readTextSheet(const QByteArray& bytes, const TextForm& chosen);

} // namespace recre::sheets
