#pragma once

#include "app/games/frontend/Frontend.h"

#include <QMenu>

namespace recre {

/// SetupPage's menu for resuming one of the current profile's unfinished games.
class UnfinishedGamesMenu : public QMenu {
    Q_OBJECT

public:
    UnfinishedGamesMenu(const Frontend& frontend, Services& services, QWidget* parent);

    bool hasGames() const;

private:
    void fill();
    QString describe(const UnfinishedGame& game, const Seating& seating) const;

    const Frontend& m_frontend;
    Services& m_services;
};

} // namespace recre
