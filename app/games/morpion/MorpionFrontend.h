#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre::morpion {

/// Gives the pages Morpion's description, rules, chooser and scene.
class MorpionFrontend : public Frontend {
    Q_DECLARE_TR_FUNCTIONS(MorpionFrontend)

public:
    const Game& game() const override;
    Description description() const override;
    Help help() const override;
    void paintCover(QPainter& painter, const QRectF& rect) const override;
    Drawing treasurePicture(const Wearable& item, Hue hue) const override;
    Chooser* createChooser(Services& services, TopBar& bar) const override;

    Presentation present(GameModel& model, Services& services) const override;
};

} // namespace recre::morpion
