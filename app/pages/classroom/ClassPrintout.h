#pragma once

#include "app/kit/paper/Printout.h"
#include "app/pages/classroom/ClassReport.h"

namespace recre {

/// The printable pages of a report. With the ten most missed pairs, a class of thirty fits on one page.
Printout printoutOf(const ClassReport& report, QDate day);

} // namespace recre
