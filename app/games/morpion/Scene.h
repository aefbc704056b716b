#pragma once

#include "app/games/board/DelayedActions.h"
#include "app/games/board/GridScene.h"
#include "app/games/board/Wave.h"
#include "app/games/morpion/BoostHintItem.h"
#include "app/games/morpion/MarkItem.h"
#include "app/games/morpion/PenItem.h"
#include "app/games/morpion/StrikeItem.h"
#include "core/games/morpion/Model.h"

namespace recre::morpion {

/// Draws Morpion's grid, marks and winning line. Created by MorpionFrontend.
class Scene : public GridScene {
    Q_DECLARE_TR_FUNCTIONS(MorpionScene)

public:
    Scene(Model& model, Services& services);

    Material material() const override { return isSmallGrid(size()) ? Material::SquaredPaper : Material::Plain; }
    std::chrono::milliseconds finaleTime() const override;
    Ink inkOf(int seat) const { return {outfitOf(seat).mark, hueOf(seat)}; }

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
    /// Shows the whole stroke through the winning row, or hides it if there is none.
    void showStrike();
    void playWin(Cell last);
    void playDraw(Cell last);
    void strikeThrough();
    void showWave(Cell cell, qreal progress);

    Model& m_model;
    Grid<MarkItem*> m_marks;
    /// The faint mark under the pointer.
    MarkItem* m_ghost;
    DrawnItem* m_lastMove;
    StrikeItem* m_highlight = add<StrikeItem>(StrikeItem::Layer::Highlight);
    StrikeItem* m_strike = add<StrikeItem>(StrikeItem::Layer::Line);
    BoostHintItem* m_guardian = add<BoostHintItem>();
    /// The pens, indexed by seat.
    std::array<PenItem*, 2> m_pens{add<PenItem>(), add<PenItem>()};
    /// The cells on which the side that has just played threatens to win.
    std::vector<Cell> m_threats;
    /// Fades the marks outside the winning row, or shakes them all after a draw.
    Wave m_wave{size(), [this](Cell cell, qreal progress) { showWave(cell, progress); }};
    DelayedActions m_finaleSteps;
};

} // namespace recre::morpion
