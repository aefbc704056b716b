#pragma once

#include "app/games/board/PieceItem.h"
#include "core/decks/Deck.h"
#include "core/games/memory/Table.h"
#include "core/play/Outfit.h"

namespace recre::memory {

/// One place of the Memory table: its card, which it flips, or the mark that the card has left.
class CardItem : public PieceItem {
public:
    CardItem(Face face, QString photoFile) : m_face(std::move(face)), m_photoFile(std::move(photoFile)) {}

    /// The displayed state, which lags behind the model's while a matched card turns.
    Card::State state() const { return m_state; }
    /// A drawing of the card's face, which stays valid after the item is deleted.
    Drawing face() const;
    /// Paints the face of the card once it is won, `progress` of the way through its cheer.
    void paintWon(QPainter& painter, const QRectF& rect, qreal progress) const;

    void setBack(CardBack back) { m_back = back; }
    void setState(Card::State state);
    void turnTo(Card::State state);
    void setAimed(bool aimed);
    /// How far a removed card has come back, to show the whole table once the game is over.
    void setReturn(qreal progress);

protected:
    void drawPiece(QPainter& painter, const QRectF& rect) const override;

private:
    void drawGone(QPainter& painter, const QRectF& rect) const;

    Face m_face;
    QString m_photoFile;
    CardBack m_back = CardBack::Plain;
    Card::State m_state = Card::State::FaceDown;
    bool m_isAimed = false;
    qreal m_return = 0;
    Tween m_turn{[this] { update(); }};
};

} // namespace recre::memory
