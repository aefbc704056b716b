#pragma once

#include "core/sheets/Sheet.h"

namespace recre::sheets {

/// Text, a workbook or a KDE vocabulary file, told apart by their contents. Throws a UserError.
Sheet readSheet(const QByteArray& bytes, const TextForm& chosen = {});

} // namespace recre::sheets
