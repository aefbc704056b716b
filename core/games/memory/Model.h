#pragma once

#include "core/games/memory/Options.h"
#include "core/games/memory/Table.h"
#include "core/play/GridModel.h"

namespace recre::memory {

/// A game of Memory in progress: applies moves to a Table and signals them to the scene.
class Model : public GridModel {
    Q_OBJECT

public:
    Model(const Game& game, const Setup& setup);

    const Options& options() const { return m_options; }
    const Table& table() const { return m_table; }
    const Face& faceAt(Cell cell) const { return m_faces[m_table.at(cell).pair][m_table.at(cell).half]; }
    bool isSolo() const { return setup().seatCount() == 1; }

    GridSize size() const override { return m_table.size(); }
    int seatToMove() const override { return m_table.seatToMove(); }
    BotTask think(BotLevel level) const override;
    bool isOver() const override { return m_table.isOver(); }
    std::optional<int> winner() const override { return m_table.winner(); }
    std::vector<int> scores() const override { return m_table.pairsWon(); }
    QStringList rows() const override { return m_table.rows(); }
    Performance performance(int seat) const override;
    std::optional<StarScale> starScale() const override;
    std::chrono::nanoseconds moveDuration() const override;

signals:
    void cardTurned(const recre::memory::Flip& flip);

protected:
    void reset() override { m_table = dealTable(); }
    bool apply(Move move) override;
    bool hasHiddenCards() const override { return true; }

private:
    Table dealTable() const;

    Options m_options;
    Table m_table;
    std::vector<FacePair> m_faces;
};

} // namespace recre::memory
