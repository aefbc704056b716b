#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre::proximity {

/// Gives the pages Proximity's description, rules, chooser and scene.
class ProximityFrontend : public Frontend {
    Q_DECLARE_TR_FUNCTIONS(ProximityFrontend)

public:
    const Game& game() const override;
    Description description() const override;
    Help help() const override;
    void paintCover(QPainter& painter, const QRectF& rect) const override;
    Chooser* createChooser(Services& services, TopBar& bar) const override;

    Presentation present(GameModel& model, Services& services) const override;
    QString progressText(const Standings& standings) const override;
};

} // namespace recre::proximity
