#pragma once

#include "app/kit/paper/PrintPreview.h"
#include "app/kit/services/Profiles.h"
#include "core/tournament/Tournament.h"

namespace recre {

/// A diploma for each person of a tournament that is over, to print for all of them or for one.
class Diplomas : public PrintPreview {
    Q_OBJECT

public:
    Diplomas(const Tournament& tournament, Profiles& profiles, QWidget* parent);
};

} // namespace recre
