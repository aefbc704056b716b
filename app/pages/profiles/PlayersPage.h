#pragma once

#include "app/games/frontend/Page.h"
#include "app/pages/profiles/ProfilePicker.h"

namespace recre {

/// The « Qui joue ? » page. Choosing a profile makes it the current one and returns to the home page.
class PlayersPage : public Page {
    Q_OBJECT

public:
    explicit PlayersPage(Profiles& profiles);

    void enter() override { m_picker->reset(); }

private:
    ProfilePicker* m_picker;
};

} // namespace recre
