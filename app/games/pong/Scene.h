#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/games/board/TickScene.h"
#include "app/games/pong/PaddleControls.h"
#include "app/kit/theme/Tween.h"
#include "core/games/pong/Model.h"

#include <deque>

namespace recre::pong {

/// Draws Pong's court, interpolated between the last two ticks so that motion is smooth at any refresh rate.
class Scene : public TickScene {
    Q_DECLARE_TR_FUNCTIONS(PongScene)

public:
    Scene(Model& model, Services& services);

    Material material() const override { return Material::Court; }
    QSizeF extentIn(QSizeF room) const override;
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
    void onReturn();
    void showScores();
    void placeTrail(QPointF ball);
    double ballPan() const;
    void drawScore(QPainter& painter, const QRectF& rect, int seat) const;

    Model& m_model;
    std::array<PaddleControls, 2> m_controls;
    QRectF m_court;
    qreal m_scale = 1;
    Snapshot m_before;
    Snapshot m_now;
    /// The ball's latest positions, newest first.
    std::deque<QPointF> m_path;
    QString m_caption;

    std::vector<DrawnItem*> m_paddles;
    std::vector<DrawnItem*> m_scores;
    std::vector<DrawnItem*> m_trail;
    DrawnItem* m_ball;
    DrawnItem* m_captionItem;
    DrawnItem* m_flash;
    Tween m_flashFade{[this] { m_flash->update(); }};
};

void paintNet(QPainter& painter, const QRectF& court);

} // namespace recre::pong
