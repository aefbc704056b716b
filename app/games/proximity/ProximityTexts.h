#pragma once

#include "app/games/frontend/GameTexts.h"
#include "app/games/proximity/Scene.h"

namespace recre::proximity {

/// Proximity's texts, lesson and hints. Hints either reveal the shortest solution's next move in three steps, or follow
/// the row-by-row method move after move.
class ProximityTexts : public GameTexts {
    Q_OBJECT

public:
    ProximityTexts(Model& model, Scene& scene, Services& services);

    GameInfo gameInfo() const override;
    Status status() const override;
    Ending ending() const override;
    void begin() override;
    bool offersHints() const override;
    bool offersSolution() const override { return m_model.options().part() != Part::Trial; }
    void giveHint() override;

private:
    void announceFlip(const std::vector<Cell>& cells);
    void onBoardChanged();
    void offerCampaign();
    void hintShortest();
    /// Whether the lesson lets the player find the tile for `step`, instead of pointing it out.
    bool letsPlayerFind(const ChaseStep& step) const;
    void guide(bool isAsked);
    void setGuided(bool guided);

    Model& m_model;
    Scene& m_scene;
    int m_hintsGiven = 0;
    bool m_isGuided = false;
    bool m_isDemonstrated = false;
};

} // namespace recre::proximity
