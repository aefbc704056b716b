#pragma once

#include "core/sheets/Sheet.h"
#include "core/sheets/Xml.h"

namespace recre::sheets {

/// The first sheet of an OpenDocument workbook, from its `content.xml`. Each cell is read as it was shown.
Sheet readOds(Xml& xml);

} // namespace recre::sheets
