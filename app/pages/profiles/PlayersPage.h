#pragma once

#include "app/games/frontend/Page.h"
#include "app/kit/services/Profiles.h"

class QLineEdit;

namespace recre {

class TileGrid;

/// « Qui joue ? »: a face for each profile. Choosing one leads home.
class PlayersPage : public Page {
    Q_OBJECT

public:
    explicit PlayersPage(Profiles& profiles);

    void enter() override;

private:
    void fill();
    void choose(ProfileId profile);

    Profiles& m_profiles;
    QLineEdit* m_search;
    TileGrid* m_grid;
};

} // namespace recre
