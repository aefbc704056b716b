#pragma once

#include "app/kit/widgets/TopBar.h"
#include "app/pages/game/GamePresenter.h"

namespace recre {

/// GamePage's top bar: the variant's name, which opens the set-up page, and a button for each usual command.
class GameBar : public TopBar {
    Q_OBJECT

public:
    GameBar(const Frontend& frontend, GameSession::Mode mode, Page& page);

    void refresh(const GamePresenter& presenter);

private:
    struct Entry {
        Command command;
        Button* button;
    };

    void addCommand(Command command, Button* button, int keep);

    Page& m_page;
    Button* m_variant;
    std::vector<Entry> m_commands;
};

} // namespace recre
