#pragma once

#include "core/sheets/Sheet.h"

namespace recre::sheets {

/// Whether a text has a table of Markdown, or else a heading and other marks that a plain list would not have.
bool isMarkdown(const QString& text);

/// Reads the tables and the lines of a text in Markdown. Throws a UserError.
Workbook readMarkdown(const QString& text, const TextForm& chosen);

} // namespace recre::sheets
