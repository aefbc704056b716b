#pragma once

#include "core/games/morpion/Options.h"
#include "core/games/morpion/bot/Reason.h"
#include "core/play/GridModel.h"

namespace recre::morpion {

/// Base class of Model and NestedModel: a game of Morpion in progress, in which crosses and noughts take turns.
class MarkModel : public GridModel {
    Q_OBJECT

public:
    const Options& options() const { return m_options; }
    virtual std::optional<Mark> markAt(Cell cell) const = 0;
    virtual Mark toMove() const = 0;
    /// What `cell` would do for the side to move.
    virtual Reason reasonFor(Cell cell) const = 0;
    /// The cells to point out on a boosted seat's turn (« ange gardien »).
    std::optional<UrgentCells> alert() const;

    int seatToMove() const override { return seatOf(toMove()); }
    bool offersUndo() const override { return true; }
    std::optional<int> winner() const override;
    std::vector<int> scores() const override { return {winner() == 0 ? 1 : 0, winner() == 1 ? 1 : 0}; }
    Performance performance(int seat) const override;

signals:
    void markPlaced(recre::Cell cell, recre::morpion::Mark mark);

protected:
    MarkModel(const Game& game, const Setup& setup);

    /// Plays `cell` for the side to move, or returns false.
    virtual bool place(Cell cell) = 0;
    virtual std::optional<Mark> winningMark() const = 0;
    /// The alert that the side to move would get with a boost.
    virtual std::optional<UrgentCells> urgentCells() const = 0;

    bool apply(Move move) override;
    bool isDecisionPoint(int cursor) const override;

private:
    Options m_options;
};

} // namespace recre::morpion
