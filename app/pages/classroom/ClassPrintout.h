#pragma once

#include "app/kit/paper/Printout.h"
#include "app/pages/classroom/ClassReport.h"

namespace recre {

/// With the ten pairs most often missed, a class of thirty takes one page.
Printout printoutOf(const ClassReport& report, QDate day);

} // namespace recre
