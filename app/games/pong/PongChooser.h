#pragma once

#include "app/games/frontend/Chooser.h"

namespace recre::pong {

/// Pong's part of the set-up page: the kind of rebound and the length of the match.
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
