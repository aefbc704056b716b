#pragma once

#include "core/sheets/Sheet.h"
#include "core/zip/ZipReader.h"

namespace recre::sheets {

/// The path of a Word document's main part, if the archive is one.
std::optional<QString> docxPartOf(const ZipReader& zip);

/// Reads the tables and the lines of a Word document's main part, without what is hidden or struck out by a revision.
Workbook readDocx(const QByteArray& part, const TextForm& chosen);

} // namespace recre::sheets
