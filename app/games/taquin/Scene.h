#pragma once

#include "app/games/board/GridScene.h"
#include "app/games/taquin/Artwork.h"
#include "core/games/taquin/Model.h"

namespace recre::taquin {

class Scene : public GridScene {
    Q_DECLARE_TR_FUNCTIONS(TaquinScene)

public:
    Scene(Model& model, Services& services);

    Material material() const override { return Material::Wood; }
    bool act(const Intent& intent) override;
    bool isPlayable(Cell cell) const override { return !m_model.board().slidBy(cell).empty(); }
    /// Some pieces of its picture carry a number, and others do not.
    bool isPartlyNumbered() const;
    /// A hint speaks of tiles by their numbers.
    void showNumbers(std::vector<int> tiles);

protected:
    void placeItems() override;
    std::optional<Goal> goalOf(int seat) const override;
    std::vector<Gesture> gestures() const override;
    QString cellState(Cell cell) const override;
    void aimAt(std::optional<Cell> /*cell*/) override {}
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    struct Piece {
        DrawnItem* item;
        /// Where its glide began.
        QPointF start;
    };

    Scene(Model& model, Services& services, Artwork artwork);

    void drawReference(QPainter& painter, const QRectF& rect) const;
    void drawTile(QPainter& painter, const QRectF& rect, int tile) const;
    /// Every tile glides from where it is seen to where it is.
    void glide();
    void moveOn();
    /// How far the held tile has been pulled towards the gap, from 0 to 1.
    qreal pullOf(const QGraphicsSceneMouseEvent& event, Cell held) const;

    Model& m_model;
    Artwork m_artwork;
    /// By tile. The gap's is the last piece, which comes at the end.
    std::vector<Piece> m_pieces;
    DrawnItem* m_reference;
    std::vector<int> m_numbered;
    std::optional<Cell> m_held;
    Tween m_glide{[this] { moveOn(); }};
    Tween m_completion{[this] { m_pieces[gapTile].item->setOpacity(m_completion.value()); }};
};

} // namespace recre::taquin
