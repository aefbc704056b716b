#pragma once

#include "core/sheets/Sheet.h"
#include "core/zip/ZipReader.h"

namespace recre::sheets {

inline constexpr auto xlsxWorkbook = "xl/workbook.xml";

/// Reads an Excel workbook. Each cell is read as it was shown, and a formula as its last result.
Workbook readXlsx(ZipReader& zip);

} // namespace recre::sheets
