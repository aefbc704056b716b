#pragma once

#include "core/sheets/Sheet.h"

namespace recre::sheets {

/// Whether a text begins as a web page does, or as what a word processor copies.
bool isHtmlPage(const QString& text);

/// Reads the tables and the lines of a page. Throws a UserError.
Workbook readHtml(const QString& html, const TextForm& chosen);

} // namespace recre::sheets
