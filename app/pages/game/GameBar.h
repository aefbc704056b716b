#pragma once

#include "app/kit/widgets/TopBar.h"
#include "app/pages/game/Session.h"

namespace recre {

/// The top of a game's page: the variant with its menu, and a button for each of the usual commands.
class GameBar : public TopBar {
    Q_OBJECT

public:
    GameBar(const Frontend& frontend, Session::Mode mode, Page& page, Navigator& navigator);

    void refresh(const Session& session);

private:
    struct Entry {
        Command command;
        Button* button;
    };

    void addCommand(Command command, Button* button, int keep);
    void fillMenu();

    const Frontend& m_frontend;
    Page& m_page;
    Navigator& m_navigator;
    Button* m_variant;
    Setup m_setup;
    std::vector<Entry> m_commands;
};

} // namespace recre
