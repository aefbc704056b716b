#pragma once

#include "app/games/frontend/Chooser.h"
#include "app/kit/widgets/Label.h"
#include "core/games/proximity/Options.h"

namespace recre::proximity {

/// Proximity's part of the set-up page: the lesson, the random grids and the puzzles.
class ProximityChooser : public Chooser {
    Q_OBJECT

public:
    ProximityChooser(const Frontend& frontend, Services& services);

protected:
    void fill() override;

private:
    void offerGrid(TileGrid& grid, const Options& options);

    TileGrid& m_grids;
    Label* m_puzzlesTitle;
    TileGrid& m_puzzles;
};

} // namespace recre::proximity
