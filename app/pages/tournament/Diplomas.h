#pragma once

#include "app/kit/paper/DiplomaPreview.h"
#include "app/kit/services/Profiles.h"
#include "core/tournament/Tournament.h"

namespace recre {

/// The print preview of a finished tournament's diplomas, for every person or for just one.
class Diplomas : public DiplomaPreview {
    Q_OBJECT

public:
    Diplomas(const Tournament& tournament, Profiles& profiles, QWidget* parent);
};

} // namespace recre
