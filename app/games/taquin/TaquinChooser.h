#pragma once

#include "app/games/frontend/Chooser.h"
#include "core/games/taquin/Options.h"

namespace recre::taquin {

/// Taquin's part of the set-up page: the size, and the tiles' look (numbers, the player's photos or an illustration).
class TaquinChooser : public Chooser {
    Q_DECLARE_TR_FUNCTIONS(TaquinChooser)

public:
    TaquinChooser(const Frontend& frontend, Services& services);

protected:
    void fill() override;

private:
    void offerSize(GridSize size, Difficulty difficulty);
    void offerLook(const Look& look);

    TileGrid& m_sizes;
    TileGrid& m_looks;
};

} // namespace recre::taquin
