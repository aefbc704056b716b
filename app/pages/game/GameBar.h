#pragma once

#include "app/kit/widgets/TopBar.h"
#include "app/pages/game/Session.h"

namespace recre {

/// The top of a game's page: the variant, which leads to the set-up, and a button for each of the usual commands.
class GameBar : public TopBar {
    Q_OBJECT

public:
    GameBar(const Frontend& frontend, Sitting::Mode mode, Page& page);

    void refresh(const Session& session);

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
