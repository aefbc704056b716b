#pragma once

#include "app/games/frontend/GameTexts.h"
#include "app/games/snake/Scene.h"

namespace recre::snake {

/// Snake's goal, legend, scores and ending, created by SnakeFrontend.
class SnakeTexts : public GameTexts {
    Q_OBJECT

public:
    SnakeTexts(Model& model, Scene& scene, Services& services);

    GameInfo gameInfo() const override;
    Status status() const override;
    Ending ending() const override;

private:
    void onStepped(const StepReport& report);
    bool countsSteps() const;
    QString goal() const;
    QString effects() const;
    QString blockedText() const;
    QString roundResult() const;
    Ending soloEnding() const;

    Model& m_model;
    Scene& m_scene;
    bool m_hadEffects = false;
};

} // namespace recre::snake
