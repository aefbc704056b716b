#pragma once

#include "app/games/frontend/Chooser.h"

namespace recre::pong {

/// How the ball comes off a paddle, and how long a match is.
class PongChooser : public Chooser {
    Q_OBJECT

public:
    PongChooser(const Frontend& frontend, Services& services);

protected:
    void fill() override;

private:
    TileGrid& m_rebounds;
    TileGrid& m_lengths;
};

} // namespace recre::pong
