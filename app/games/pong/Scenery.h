#pragma once

#include "app/games/board/GameScene.h"
#include "app/games/pong/CourtFrame.h"
#include "app/games/pong/SwellingItem.h"
#include "core/games/pong/Model.h"

namespace recre::pong {

/// The items of Pong's Scene that are neither balls, paddles nor points: obstacles, bonus tokens, walls, shields, and
/// each seat's lives. The scene owns them.
class Scenery {
public:
    Scenery(GameScene& scene, const Model& model, const CourtFrame& frame);

    /// Puts every item in place, at rest.
    void layOut();
    /// Follows the match. Called once a frame.
    void refresh();
    void popObstacle(int index) { m_obstacles[index]->pop(); }
    void popLives(int seat);

private:
    const Court& court() const { return m_model.match().court(); }
    void addObstacles();
    void addSides();
    void addTokens();

    GameScene& m_scene;
    const Model& m_model;
    const CourtFrame& m_frame;
    /// By index in the arena. Those that are on the ground are in the background, and their items stay hidden.
    std::vector<SwellingItem*> m_obstacles;
    std::array<SwellingItem*, Bonuses::maxTokens> m_tokenItems{};
    std::array<std::optional<BonusToken>, Bonuses::maxTokens> m_tokens;
    /// By side.
    std::array<DrawnItem*, maxSeats> m_walls{};
    std::vector<DrawnItem*> m_shields;
    std::vector<SwellingItem*> m_lives;
};

} // namespace recre::pong
