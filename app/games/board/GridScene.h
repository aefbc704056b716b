#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/games/board/GameScene.h"
#include "app/games/board/HandItem.h"
#include "app/kit/theme/Tween.h"
#include "core/play/TurnDriver.h"

#include <QElapsedTimer>

namespace recre {

/// What the three puzzles share: cells that fill the room, clicks, the keyboard's cursor, hints and spoken names.
class GridScene : public GameScene {
    Q_OBJECT

public:
    Driver* takeControl() override;
    QSizeF extentIn(QSizeF room) const override;
    bool act(const Intent& intent) override;
    void pointerLeft() override;
    void keyboardLost() override;

    /// Null in a replay.
    TurnDriver* driver() const { return m_driver; }
    GridSize size() const { return m_model.size(); }
    /// With half of the gap on each side, so that a click in a gap goes to the nearer cell.
    QRectF cellRect(Cell cell) const;
    Cell cursor() const { return m_cursor; }
    void moveCursor(Cell cell);
    virtual bool isPlayable(Cell /*cell*/) const { return true; }
    void press(Cell cell);
    /// « Ligne 2, colonne 3, » and then its state.
    QString cellName(Cell cell) const;

    /// Rings those cells until the next move.
    void pointOut(Cell first, Cell last);
    void pointOut(Cell cell) { pointOut(cell, cell); }
    void stopPointing();

signals:
    void cursorMoved(recre::Cell cell);
    /// The states of the cells may have changed.
    void cellsChanged();

protected:
    struct Proportions {
        /// Cells may be up to this many times as wide as they are high.
        qreal maxAspect = 1;
        /// Room to the right of the board, as a share of its width.
        qreal aside = 0;
    };

    /// A tap on a cell, which may go on to push it.
    struct Gesture {
        Cell cell;
        std::optional<Direction> push;
    };

    GridScene(TurnModel& model, Services& services) : GridScene(model, services, {1, 0}) {}
    GridScene(TurnModel& model, Services& services, Proportions proportions);

    /// Puts the items in their cellRect(), in the model's state.
    virtual void placeItems() = 0;
    virtual QString cellState(Cell cell) const = 0;
    /// The cell that a click or Enter would play now, if any.
    virtual void aimAt(std::optional<Cell> cell) = 0;
    /// What the hand shows a small child. It is no hint, so by default it taps two playable cells, good or bad.
    virtual std::vector<Gesture> gestures() const;

    QRectF boardRect() const { return m_board; }
    std::optional<Cell> cellAt(QPointF point) const;
    double panOf(Cell cell) const { return (cell.x + 0.5) / size().width - 0.5; }

    void layOut() final;
    bool event(QEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QSizeF boardIn(QSizeF room) const;
    /// The room to the right of the board, as a share of its width.
    qreal aside() const;
    std::optional<Goal> goal() const;
    void placeGoal();
    void noteInput();
    void showHand();
    bool pressCursor();
    void refreshAim();
    void refreshPointers();
    void drawHint(QPainter& painter, const QRectF& rect) const;

    TurnModel& m_model;
    Proportions m_proportions;
    TurnDriver* m_driver = nullptr;
    QRectF m_board;
    std::optional<Cell> m_hovered;
    Cell m_cursor;
    bool m_showsCursor = false;
    std::optional<std::pair<Cell, Cell>> m_hinted;
    QElapsedTimer m_sinceKeyMove;
    DrawnItem* m_cursorItem;
    DrawnItem* m_hintItem;
    DrawnItem* m_goalItem;
    HandItem* m_hand;
    /// By seat: it has clicked, pressed a key or played.
    std::array<bool, maxSeats> m_hasTried{};
    Tween m_hintArrival{[this] { m_hintItem->update(); }};
};

/// « ligne 2, colonne 3 », counted from 1 as people do.
QString placeName(Cell cell);

} // namespace recre
