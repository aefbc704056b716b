#pragma once

#include "app/kit/widgets/TopBar.h"
#include "app/pages/game/Session.h"

#include <QPointer>

namespace recre {

/// The top of a game's page: the variant with its menu, and a button for each of the usual commands.
class GameBar : public TopBar {
    Q_OBJECT

public:
    GameBar(const Frontend& frontend, Sitting::Mode mode, Page& page, Services& services);

    void refresh(const Session& session);

private:
    struct Entry {
        Command command;
        Button* button;
    };

    void addCommand(Command command, Button* button, int keep);
    void fillMenu();
    void addWaitingGames(QMenu* menu);
    QString describe(const WaitingGame& game, const Seating& seating) const;

    const Frontend& m_frontend;
    Page& m_page;
    Services& m_services;
    Button* m_variant;
    QPointer<const Sitting> m_sitting;
    std::vector<Entry> m_commands;
};

} // namespace recre
