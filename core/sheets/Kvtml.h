#pragma once

#include "core/sheets/Sheet.h"
#include "core/sheets/Xml.h"

namespace recre::sheets {

/// KDE's vocabulary files, of version 1 or 2, from their root element: a row for each entry, a column for each
/// language.
Sheet readKvtml(Xml& xml);

} // namespace recre::sheets
