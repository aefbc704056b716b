#pragma once

#include "app/games/frontend/GameTexts.h"
#include "app/games/pong/Scene.h"

namespace recre::pong {

/// Pong's goal, scores and ending, created by PongFrontend.
class PongTexts : public GameTexts {
    Q_OBJECT

public:
    PongTexts(Model& model, Scene& scene, Services& services);

    GameInfo gameInfo() const override;
    Status status() const override;
    Ending ending() const override;

private:
    Model& m_model;
    Scene& m_scene;
};

} // namespace recre::pong
