#pragma once

#include "core/sheets/Sheet.h"

namespace recre::sheets {

/// Reads text, a workbook or a KDE vocabulary file, detected by its contents. Throws a UserError.
Sheet readSheet(const QByteArray& bytes, const TextForm& chosen = {});

} // namespace recre::sheets
