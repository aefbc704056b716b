#pragma once

#include "app/games/board/TickScene.h"
#include "app/games/pong/BallItem.h"
#include "app/games/pong/NumberItem.h"
#include "app/games/pong/PaddleControls.h"
#include "app/games/pong/PaddleItem.h"
#include "app/games/pong/Scenery.h"
#include "app/games/pong/SplashItem.h"
#include "app/games/pong/TrailItem.h"
#include "core/games/pong/Model.h"

namespace recre::pong {

/// Draws Pong's court, interpolated between the last two ticks so that motion is smooth at any refresh rate.
class Scene : public TickScene {
    Q_DECLARE_TR_FUNCTIONS(PongScene)

public:
    Scene(Model& model, Services& services);

    Material material() const override { return Material::Court; }
    QSizeF extentIn(QSizeF room) const override;
    std::chrono::milliseconds finaleTime() const override;
    void setPhase(double phase) override;
    /// Converts court units to scene coordinates.
    QPointF toScene(qreal x, qreal y) const { return m_frame.map(QPointF(x, y)); }

protected:
    void placeItems() override;
    std::optional<Goal> goalOf(int seat) const override;
    QPointF keysPlace(int seat) const override;
    QPointF countdownPlace(qreal side) const override;
    std::vector<Direction> ways(int seat) const override;
    void steer(int seat, const Intent& intent) override { m_controls[seat].follow(intent, laneAxisOf(seat)); }
    void onContactMoved(Contact& contact) override;
    void forgetKeys() override { m_controls = {}; }
    Input inputOf(int seat) override { return static_cast<Input>(m_controls[seat].takeStrides(court(), seat)); }
    QString startPrompt() const override { return tr("Cliquez ou appuyez sur une flèche"); }
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Snapshot {
        /// By Ball::id; empty for a ball that is not in play.
        std::array<std::optional<QPointF>, maxBalls> balls;
        /// The middles of the paddles' faces.
        std::array<QPointF, maxSeats> paddles;
    };

    const Court& court() const { return m_model.match().court(); }
    void aimPaddle(int seat, QPointF place);
    Snapshot snapshot() const;
    void placeBalls(double phase);
    void onTick();
    void onEvent(const BallEvent& event);
    void onObstacle(const BallEvent& event);
    void onReturn(const BallEvent& event);
    void onBonus(const BallEvent& event);
    void onMiss(const BallEvent& event);
    void showScore(int seat);
    /// Shows the length of the rally in its counter, and in the balls' glow and trails.
    void showRally();
    TrailLook trailOf(int seat) const { return {outfitOf(seat).trail, theme().onCourt(hueOf(seat))}; }
    double panOf(const Ball& ball) const;

    Model& m_model;
    std::array<PaddleControls, maxSeats> m_controls;
    CourtFrame m_frame;
    Snapshot m_before;
    Snapshot m_now;

    Scenery m_scenery;
    std::vector<PaddleItem*> m_paddles;
    /// Empty when the seats have lives.
    std::vector<NumberItem*> m_scores;
    NumberItem* m_rally;
    /// By Ball::id.
    std::array<BallItem*, maxBalls> m_balls{};
    std::array<TrailItem*, maxBalls> m_trails{};
    SplashItem* m_returnSplash;
    SplashItem* m_goalSplash;
};

} // namespace recre::pong
