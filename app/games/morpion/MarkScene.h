#pragma once

#include "app/games/board/DelayedActions.h"
#include "app/games/board/PieceItem.h"
#include "app/games/board/Wave.h"
#include "app/games/morpion/BoostHintItem.h"
#include "app/games/morpion/MarkPainter.h"
#include "core/games/morpion/MarkModel.h"

namespace recre::morpion {

/// Base class of Morpion's scenes. It shows the boost and the players' reactions, and times the end of a game. A
/// subclass draws the board and its pieces.
class MarkScene : public GridScene {
    Q_DECLARE_TR_FUNCTIONS(MorpionScene)

public:
    /// Paints what that seat plays with.
    virtual Drawing pieceOf(int seat) const = 0;
    std::chrono::milliseconds finaleTime() const override;

protected:
    /// How long a new piece takes to be drawn or to fall, and then the winning row to be shown.
    static constexpr std::chrono::milliseconds pieceTime{340};
    static constexpr std::chrono::milliseconds rowTime{320};

    MarkScene(MarkModel& model, Services& services);

    /// Shows the model's state, at rest.
    virtual void placePieces() = 0;
    /// Animates a move. Returns whether it is one that the rival regrets, as a block is.
    virtual bool showMove(Cell cell, Mark mark) = 0;
    virtual PieceItem& pieceAt(Cell cell) const = 0;
    /// The pieces of the winning row, in order; none if there is no winner.
    virtual std::vector<PieceItem*> winningPieces() const = 0;
    /// Starts to show the winning row, once the last piece is in place.
    virtual void revealWinningRow() = 0;

    std::vector<PieceItem*> piecesAlong(const std::optional<MarkRow>& run) const;
    /// The opacity of a piece once the animations are over: those outside the winning row fade.
    qreal restingOpacity(const PieceItem& piece) const;
    /// Calls `action` after `delay`, or at once with reduced motion. A redraw cancels it.
    void later(std::chrono::milliseconds delay, std::function<void()> action);
    /// The pictures of one piece, then of a row of `line`.
    Goal rowGoal(int seat, int line) const;

    void placeItems() final;
    QString cellState(Cell cell) const override;

private:
    void onMarkPlaced(Cell cell, Mark mark);
    void celebrateRow();
    void showWave(Cell cell, qreal progress);
    void showAlert();

    MarkModel& m_model;
    BoostHintItem* m_guardian = add<BoostHintItem>();
    /// Fades the pieces outside the winning row, or shakes them all after a draw.
    Wave m_wave{size(), [this](Cell cell, qreal progress) { showWave(cell, progress); }};
    DelayedActions m_laterSteps;
};

} // namespace recre::morpion
