#pragma once

#include "app/games/board/GridScene.h"
#include "app/games/memory/CardItem.h"
#include "core/games/memory/Model.h"

namespace recre::memory {

/// Draws Memory's cards and animates their flips. Created by MemoryFrontend.
class Scene : public GridScene {
    Q_DECLARE_TR_FUNCTIONS(MemoryScene)

public:
    Scene(Model& model, Services& services);

    Material material() const override { return Material::Felt; }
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
    void onCardTurned(const Flip& flip);
    void removePair();
    void showAllCards(std::chrono::milliseconds delay);
    void hideMiss();

    Model& m_model;
    /// The card items; null for the empty middle cell of a table with an odd number of cells.
    Grid<CardItem*> m_cards;
    /// The cells of the pair just matched, which stays visible for a moment.
    std::vector<Cell> m_lingering;
    QTimer m_lingerTimer;
    QTimer m_hideTimer;
};

} // namespace recre::memory
