#pragma once

#include "app/games/frontend/GameTexts.h"
#include "app/games/morpion/Scene.h"

namespace recre::morpion {

/// Morpion's goal, status, ending and hints, created by MorpionFrontend.
class MorpionTexts : public GameTexts {
    Q_OBJECT

public:
    MorpionTexts(Model& model, Scene& scene, Services& services);

    GameInfo gameInfo() const override;
    Status status() const override;
    Ending ending() const override;
    void begin() override;
    bool offersHints() const override { return true; }
    void giveHint() override;

private:
    void announceMove(Cell cell, Mark mark);
    void onBoardChanged();
    void showHint(Move move);
    static QString advice(Reason reason, Cell cell);

    Model& m_model;
    Scene& m_scene;
    BotRunner m_hintBot;
    /// The index of the move that lost the game for the person. Computed only in a replay.
    std::optional<int> m_losingMove;
};

} // namespace recre::morpion
