#pragma once

#include "app/games/board/TickScene.h"
#include "app/games/pong/BallItem.h"
#include "app/games/pong/NumberItem.h"
#include "app/games/pong/PaddleControls.h"
#include "app/games/pong/PaddleItem.h"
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
    QPointF toScene(qreal x, qreal y) const { return m_court.topLeft() + QPointF(x, y) * m_scale; }

protected:
    void placeItems() override;
    std::optional<Goal> goalOf(int seat) const override;
    QPointF keysPlace(int seat) const override;
    std::vector<Direction> ways() const override { return {Direction::Up, Direction::Down}; }
    void steer(int seat, const Intent& intent) override { m_controls[seat].follow(intent); }
    void onContactMoved(Contact& contact) override;
    void forgetKeys() override { m_controls = {}; }
    Input inputOf(int seat) override;
    QString startPrompt() const override { return tr("Cliquez ou appuyez sur une flèche"); }
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Snapshot {
        QPointF ball;
        std::array<qreal, 2> paddles{};
    };

    void aimPaddle(int seat, QPointF place);
    Snapshot snapshot() const;
    void onTick();
    void onWallHit();
    void onReturn(int seat);
    void onMiss(int seat);
    void showScore(int seat);
    /// Shows the length of the rally in its counter, and in the ball's glow and trail.
    void showRally();
    TrailLook trailOf(int seat) const { return {outfitOf(seat).trail, theme().onCourt(hueOf(seat))}; }
    double ballPan() const;

    Model& m_model;
    std::array<PaddleControls, 2> m_controls;
    QRectF m_court;
    qreal m_scale = 1;
    Snapshot m_before;
    Snapshot m_now;
    QString m_caption;

    std::vector<PaddleItem*> m_paddles;
    std::vector<NumberItem*> m_scores;
    NumberItem* m_rally;
    BallItem* m_ball;
    TrailItem* m_trail;
    SplashItem* m_returnSplash;
    SplashItem* m_goalSplash;
    DrawnItem* m_captionItem;
};

void paintNet(QPainter& painter, const QRectF& court);

} // namespace recre::pong
