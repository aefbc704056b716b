#pragma once

#include "core/games/taquin/Options.h"
#include "core/games/taquin/bot/Expert.h"
#include "core/play/GridModel.h"

namespace recre::taquin {

/// A game of Taquin in progress: applies clicks to a Board and signals the slides to the scene.
class Model : public GridModel {
    Q_OBJECT

public:
    Model(const Game& game, const Setup& setup);

    const Options& options() const { return m_options; }
    const Board& board() const { return m_board; }
    /// The number of tiles slid so far. One click may slide several.
    int slides() const { return m_slides; }

    GridSize size() const override { return m_board.size(); }

    BotTask think(BotLevel level) const override;
    bool offersUndo() const override { return true; }
    bool isOver() const override { return m_board.isSolved(); }
    std::optional<int> winner() const override { return isOver() ? std::optional(0) : std::nullopt; }
    std::vector<int> scores() const override { return {m_slides}; }
    QStringList rows() const override { return m_board.rows(); }
    Performance performance(int seat) const override;
    std::optional<StarScale> starScale() const override;
    std::chrono::nanoseconds moveDuration() const override { return std::chrono::milliseconds(300); }

signals:
    /// Emitted when `tiles` have each moved one cell in `direction`. The tile that was beside the gap comes first.
    void tilesSlid(const std::vector<int>& tiles, recre::Direction direction);

protected:
    void reset() override;
    bool apply(Move move) override;
    bool isDecisionPoint(int /*cursor*/) const override { return true; }

private:
    Options m_options;
    Board m_deal;
    Board m_board;
    int m_slides = 0;
    /// Computed on first use, since most models are only loaded.
    mutable std::optional<int> m_par;
    /// Shared with the BotTasks, which may outlive the model.
    std::shared_ptr<Expert> m_expert = std::make_shared<Expert>();
};

} // namespace recre::taquin
