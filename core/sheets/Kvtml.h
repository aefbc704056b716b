#pragma once

#include "core/sheets/Sheet.h"
#include "core/sheets/Xml.h"

namespace recre::sheets {

/// Reads a KDE vocabulary file (version 1 or 2) from its root element: a row per entry, a column per language.
Sheet readKvtml(Xml& xml);

} // namespace recre::sheets
