#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

/// One part of « Notre famille ».
class Tab : public QWidget {
public:
    /// Reads everything again, as that person sees it.
    virtual void present(const Profile& profile) = 0;
};

} // namespace recre
