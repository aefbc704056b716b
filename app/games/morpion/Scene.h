#pragma once

#include "app/games/board/GridScene.h"
#include "app/games/morpion/BoostHintItem.h"
#include "app/games/morpion/MarkItem.h"
#include "core/games/morpion/Model.h"

namespace recre::morpion {

/// Draws Morpion's grid, marks and winning line. Created by MorpionFrontend.
class Scene : public GridScene {
    Q_DECLARE_TR_FUNCTIONS(MorpionScene)

public:
    Scene(Model& model, Services& services);

    Material material() const override { return isSmallGrid(size()) ? Material::SquaredPaper : Material::Plain; }

protected:
    void placeItems() override;
    std::optional<Goal> goalOf(int seat) const override;
    QString cellState(Cell cell) const override;
    void aimAt(std::optional<Cell> cell) override;
    bool isPlayable(Cell cell) const override { return !m_model.board().at(cell); }
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    void onMarkPlaced(Cell cell, Mark mark);
    void showLastMove(std::optional<Cell> cell);
    QLineF winningStroke() const;
    void extendWinningLine();
    void drawWinningLine(QPainter& painter) const;

    Model& m_model;
    Grid<MarkItem*> m_marks;
    /// The faint mark under the pointer.
    MarkItem* m_ghost;
    DrawnItem* m_lastMove;
    DrawnItem* m_winningLine;
    BoostHintItem* m_guardian = add<BoostHintItem>();
    QPointF m_strokeTip;
    Tween m_lineStroke{[this] { extendWinningLine(); }};
};

} // namespace recre::morpion
