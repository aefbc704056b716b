#pragma once

#include "app/games/frontend/Chooser.h"

namespace recre::morpion {

/// Morpion's part of the set-up page: the choice of board.
class MorpionChooser : public Chooser {
    Q_OBJECT

public:
    MorpionChooser(const Frontend& frontend, Services& services);

protected:
    void fill() override;

private:
    TileGrid& m_boards;
};

} // namespace recre::morpion
