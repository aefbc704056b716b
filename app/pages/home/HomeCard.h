#pragma once

#include "app/kit/widgets/Tile.h"

namespace recre {

/// A game on the home page: its cover, its name, what it is about and where the player stands.
class HomeCard : public Tile {
public:
    HomeCard() : Tile(nullptr) {}

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintText(QPainter& painter, QRectF area, qreal unit) const;
};

} // namespace recre
