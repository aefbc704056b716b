#pragma once

#include "app/kit/widgets/Tile.h"

namespace recre {

/// A card of HomePage: a game's cover, name and tagline, and the player's progress.
class HomeCard : public Tile {
    Q_OBJECT

public:
    HomeCard() : Tile(nullptr) {}

    /// Shows the number of stars collected in the game. Call it after setContent().
    void setStars(int stars);

    /// Sets the face of the person whose results the card shows. Empty if there can be no doubt.
    void setOwner(Drawing face) { m_owner = std::move(face); }
    /// Veils the cover and shows a padlock on it.
    void setShut(bool isShut) { m_isShut = isShut; }
    /// The height that the text takes under the cover, in a small card.
    static int textRoom();

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Whether the card is too short for its subtitle and its footer.
    bool showsTitleAlone() const;
    /// Whether the card is so narrow that its stars would hide the cover. They then replace the subtitle.
    bool showsStarsUnderTitle() const;
    void paintText(QPainter& painter, QRectF area, qreal unit) const;
    qreal starCountWidth(qreal unit) const;
    void paintStarCount(QPainter& painter, QPointF topLeft, qreal unit) const;

    Drawing m_owner;
    int m_stars = 0;
    bool m_isShut = false;
};

} // namespace recre
