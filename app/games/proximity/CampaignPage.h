#pragma once

#include "app/games/frontend/LobbyPage.h"

namespace recre::proximity {

/// The map of the puzzles, with the stars earned on each.
class CampaignPage : public LobbyPage {
    Q_OBJECT

public:
    explicit CampaignPage(Services& services);

    void enter() override;
};

/// The present profile's standing on each puzzle, in order.
std::vector<Standing> campaignStandings(Services& services);

} // namespace recre::proximity
