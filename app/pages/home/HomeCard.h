#pragma once

#include "app/kit/widgets/Tile.h"

namespace recre {

/// A game on the home page: its cover, its name, what it is about and where the player stands.
class HomeCard : public Tile {
public:
    HomeCard() : Tile(nullptr) {}

    /// After setContent(). The wins show where there is no star.
    void setAwards(int stars, int wins);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintText(QPainter& painter, QRectF area, qreal unit) const;
    void paintAwards(QPainter& painter, QPointF corner, qreal unit) const;

    int m_stars = 0;
    int m_wins = 0;
};

} // namespace recre
