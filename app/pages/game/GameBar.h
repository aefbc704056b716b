#pragma once

#include "app/kit/widgets/TopBar.h"
#include "app/pages/game/GamePresenter.h"

namespace recre {

class SpeakerButton;
class WaitingBar;

/// GamePage's top bar: the variant's name, which opens the set-up page, the faces of those who wait, and a button for
/// each usual command.
class GameBar : public TopBar {
    Q_OBJECT

public:
    GameBar(const Frontend& frontend, GameSession::Mode mode, Page& page, Services& services);

    WaitingBar& waitingBar() const { return *m_waiting; }
    void refresh(const GamePresenter& presenter);

private:
    struct Entry {
        Command command;
        Button* button;
    };

    void addCommand(Command command, Button* button, int keep);
    bool isShown(Command command, const GamePresenter& presenter) const;

    Page& m_page;
    Button* m_variant;
    WaitingBar* m_waiting;
    SpeakerButton* m_speaker;
    Button* m_help = nullptr;
    bool m_wasWordless = false;
    std::vector<Entry> m_commands;
};

} // namespace recre
