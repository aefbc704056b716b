#pragma once

#include "core/sheets/Sheet.h"

namespace recre::sheets {

/// Reads the "Workbook" stream of an Excel 97 to 2003 file, as readXlsx() reads a newer one.
Workbook readXls(const QByteArray& stream);

} // namespace recre::sheets
