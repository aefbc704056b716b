#pragma once

#include "app/games/board/GameScene.h"

#include <QGraphicsView>

namespace recre {

/// Shows a game's scene at the size of the room, with no frame and no scroll bar.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    GameScene* gameScene() const { return qobject_cast<GameScene*>(scene()); }
    void setGameScene(GameScene* scene);
    /// The widget from GameScene::createControls(), if any.
    QWidget* controls() const { return m_controls; }

    QSize minimumSizeHint() const override { return {160, 120}; }

signals:
    void sceneReplaced();

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void fitScene();

    qreal m_pixelRatio = 1;
    QWidget* m_controls = nullptr;
};

} // namespace recre
