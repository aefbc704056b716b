#pragma once

#include "app/games/frontend/GameTexts.h"
#include "app/games/memory/Scene.h"

namespace recre::memory {

/// Memory's goal, scores, ending and hints, created by MemoryFrontend.
class MemoryTexts : public GameTexts {
    Q_OBJECT

public:
    MemoryTexts(Model& model, Scene& scene, Services& services);

    GameInfo gameInfo() const override;
    Status status() const override;
    Ending ending() const override;
    bool offersHints() const override { return true; }
    void giveHint() override;

private:
    void onCardTurned(const Flip& flip);

    Model& m_model;
    Scene& m_scene;
};

} // namespace recre::memory
