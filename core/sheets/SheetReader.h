#pragma once

#include "core/sheets/Sheet.h"

namespace recre::sheets {

/// Reads a text, a workbook, a document or a KDE vocabulary file, detected by its contents. Throws a UserError.
Workbook readWorkbook(const QByteArray& bytes, const TextForm& chosen = {});

/// The suffixes of the files that readWorkbook() reads, without the dot.
QStringList listSuffixes();
/// The suffixes of other files in which people keep lists. readWorkbook() reads them too, or says how to save them.
QStringList otherListSuffixes();

} // namespace recre::sheets
