#pragma once

#include "app/games/board/DelayedActions.h"
#include "app/games/board/GridScene.h"
#include "app/games/board/Wave.h"
#include "app/games/memory/WonCardItem.h"
#include "core/games/memory/Model.h"

namespace recre::memory {

/// Draws Memory's cards and animates their flips and the pairs that are found. Created by MemoryFrontend.
class Scene : public GridScene {
    Q_DECLARE_TR_FUNCTIONS(MemoryScene)

public:
    Scene(Model& model, Services& services);

    Material material() const override { return Material::Felt; }
    std::chrono::milliseconds finaleTime() const override;
    /// One picture for each pair that `seat` has won and that is no longer shown on the table, oldest first.
    std::vector<Drawing> pairsOf(int seat) const;

protected:
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;
    void placeItems() override;
    std::optional<Goal> goalOf(int seat) const override;
    QString cellState(Cell cell) const override;
    void aimAt(std::optional<Cell> cell) override;
    bool isPlayable(Cell cell) const override { return m_model.table().at(cell).state != Card::State::Gone; }

private:
    /// The back of every card: that of the first seat that a person has.
    CardBack cardBack() const;
    void onCardTurned(const Flip& flip);
    void onMatch(const Flip& flip);
    void onMiss(const Flip& flip);
    /// The rectangle in which the two cards of the pair just matched land side by side.
    QRectF meetingPlace() const;
    void joinPair();
    void removePair();
    void hideMiss();

    Model& m_model;
    /// The card items; null for the empty middle cell of a table with an odd number of cells.
    Grid<CardItem*> m_cards;
    /// The cells of the pair just matched, which stays visible for a moment.
    std::vector<Cell> m_lingering;
    /// The cards that leap, in the order of m_lingering.
    std::array<WonCardItem*, 2> m_wonCards{add<WonCardItem>(), add<WonCardItem>()};
    DelayedActions m_pairSteps;
    /// Brings the cards back once the game is over.
    Wave m_wave;
    /// The seat that turned the first card. After a miss, the model's turn has already passed.
    int m_playingSeat = 0;
    QTimer m_hideTimer;
};

} // namespace recre::memory
