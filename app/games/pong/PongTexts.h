#pragma once

#include "app/games/frontend/GameTexts.h"
#include "app/games/pong/Scene.h"

namespace recre::pong {

/// Pong's goal, scores, bonuses and ending, created by PongFrontend.
class PongTexts : public GameTexts {
    Q_OBJECT

public:
    PongTexts(Model& model, Scene& scene, Services& services);

    GameInfo gameInfo() const override;
    Status status() const override;
    Ending ending() const override;

private:
    /// By seat and by Bonus.
    using SecondsLeft = std::array<std::array<int, allBonuses.size()>, maxSeats>;

    static QString effectOf(Bonus bonus);
    void onEvent(const BallEvent& event);
    /// Emits statusChanged() when the cards have another bonus or another second to show.
    void followBonuses();
    int secondsLeft(int seat, Bonus bonus) const;
    QString goal() const;
    QString news() const;
    SeatLine lineOf(int seat) const;

    Model& m_model;
    Scene& m_scene;
    SecondsLeft m_secondsLeft{};
};

} // namespace recre::pong
