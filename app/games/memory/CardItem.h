#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/kit/theme/Tween.h"
#include "core/decks/Deck.h"
#include "core/games/memory/Table.h"

namespace recre::memory {

class CardItem : public BoxItem {
public:
    CardItem(Face face, QString photoFile) : m_face(std::move(face)), m_photoFile(std::move(photoFile)) {}

    /// What it shows, which follows the table's state with a delay when a pair lingers.
    Card::State state() const { return m_state; }
    /// It outlives the item.
    Drawing face() const;
    void setState(Card::State state);
    void animateTo(Card::State state);
    void setAimed(bool aimed);
    void hideTrace();
    /// Once the table is cleared, each place shows its card again.
    void traceAfter(std::chrono::milliseconds delay);

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    void drawGone(QPainter& painter, const QRectF& rect) const;

    Face m_face;
    QString m_photoFile;
    Card::State m_state = Card::State::FaceDown;
    bool m_isAimed = false;
    bool m_isTraced = false;
    Tween m_change{[this] { update(); }};
    Tween m_trace{[this] { update(); }};
};

} // namespace recre::memory
