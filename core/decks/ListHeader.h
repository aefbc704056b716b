#pragma once

#include "core/sheets/Sheet.h"

namespace recre {

enum class HeaderFound : std::uint8_t { No, Unsure, Yes };

/// Takes the header out of the sheet's rows, with the titles and notes above it, and names the columns by it. `chosen`
/// says whether there is one, if the user has. In doubt the row stays: an extra pair shows, and a lost one does not.
HeaderFound takeHeader(sheets::Sheet& sheet, std::optional<bool> chosen);

/// The cells between quotation marks, for a message.
QString quoted(const QStringList& cells);

} // namespace recre
