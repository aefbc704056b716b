#pragma once

#include "core/sheets/Sheet.h"
#include "core/sheets/Xml.h"

namespace recre::sheets {

/// Reads a workbook of Calc or a document of Writer, from the start of its root element. They store each cell as it was
/// shown. Empty for another kind of document.
std::optional<Workbook> readOpenDocument(Xml& xml, const TextForm& chosen);

} // namespace recre::sheets
