#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/kit/theme/Tween.h"
#include "core/decks/Deck.h"
#include "core/games/memory/Table.h"

namespace recre::memory {

/// One card of the Memory scene, with its flip and removal animations.
class CardItem : public BoxItem {
public:
    CardItem(Face face, QString photoFile) : m_face(std::move(face)), m_photoFile(std::move(photoFile)) {}

    /// The displayed state, which lags behind the model's while a matched pair stays visible.
    Card::State state() const { return m_state; }
    /// A drawing of the card's face, which stays valid after the item is deleted.
    Drawing face() const;
    void setState(Card::State state);
    void animateTo(Card::State state);
    void setAimed(bool aimed);
    void cancelShowAgain();
    /// Fades the removed card back in after `delay`, to show the whole table once the game is over.
    void showAgainAfter(std::chrono::milliseconds delay);

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    void drawGone(QPainter& painter, const QRectF& rect) const;

    Face m_face;
    QString m_photoFile;
    Card::State m_state = Card::State::FaceDown;
    bool m_isAimed = false;
    bool m_isShownAgain = false;
    Tween m_change{[this] { update(); }};
    Tween m_fadeIn{[this] { update(); }};
};

} // namespace recre::memory
