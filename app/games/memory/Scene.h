#pragma once

#include "app/games/board/GridScene.h"
#include "app/games/memory/CardItem.h"
#include "core/games/memory/Model.h"

namespace recre::memory {

class Scene : public GridScene {
    Q_DECLARE_TR_FUNCTIONS(MemoryScene)

public:
    Scene(Model& model, Services& services);

    Material material() const override { return Material::Felt; }
    /// A card of each pair that the seat has taken and that has left the table, oldest first.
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
    /// Null on the empty middle of an odd table.
    Grid<CardItem*> m_cards;
    /// A pair that has left the table stays on show for a moment.
    std::vector<Cell> m_lingering;
    QTimer m_lingerTimer;
    QTimer m_hideTimer;
};

} // namespace recre::memory
