#pragma once

#include "app/games/frontend/Commentary.h"
#include "app/games/morpion/Scene.h"

namespace recre::morpion {

class MorpionCommentary : public Commentary {
    Q_OBJECT

public:
    MorpionCommentary(Model& model, Scene& scene, Services& services);

    Briefing briefing() const override;
    Status status() const override;
    Ending ending() const override;
    void begin() override;
    bool offersHints() const override { return true; }
    void giveHint() override;

private:
    void tellMove(Cell cell, Mark mark);
    void onBoardChanged();
    void showHint(Move move);
    static QString advice(Reason reason, Cell cell);

    Model& m_model;
    Scene& m_scene;
    BotRunner m_adviser;
    /// Looked for in a replay only.
    std::optional<int> m_losingMove;
};

} // namespace recre::morpion
