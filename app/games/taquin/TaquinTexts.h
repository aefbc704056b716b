#pragma once

#include "app/games/frontend/GameTexts.h"
#include "app/games/taquin/Scene.h"
#include "core/games/taquin/Method.h"

namespace recre::taquin {

/// Taquin's goal, counters, ending and hints, created by TaquinFrontend.
class TaquinTexts : public GameTexts {
    Q_DECLARE_TR_FUNCTIONS(TaquinTexts)

public:
    TaquinTexts(Model& model, Scene& scene, Services& services);

    GameInfo gameInfo() const override;
    Status status() const override;
    Ending ending() const override;
    bool offersHints() const override { return true; }
    bool offersSolution() const override { return true; }
    void giveHint() override;

private:
    void announceSlide(const std::vector<int>& tiles, Direction direction);
    /// Updates the current hint after each move, until its tiles are in place.
    void guide();
    QString explain(const Task& task) const;

    Model& m_model;
    Scene& m_scene;
    std::vector<int> m_guidedTiles;
};

} // namespace recre::taquin
