#pragma once

#include "app/kit/widgets/Tile.h"

namespace recre {

/// A Tile in a TileGrid, for picking something by its picture: a player, a board, a deck.
class Thumbnail : public Tile {
public:
    /// Whether there is a line under the title, for the stars or the footer. With NoText, the title is only spoken.
    enum class Foot : std::uint8_t { None, Line, NoText };

    Thumbnail(Foot foot, QWidget* parent) : Tile(parent), m_foot(foot) {}

    /// A chosen tile is framed in `hue`, with `mark` (by default a tick) in a corner. A click does not call this.
    void setChosen(bool isChosen, Hue hue, const QString& mark = {});
    /// Draws a separator line between this thumbnail and the one on its left.
    void startGroup() { m_startsGroup = true; }
    /// Gives thumbnails of one size the same size of title, on two lines if one would make it too small.
    static void matchTitles(const std::vector<Thumbnail*>& group);

protected:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;

private:
    qreal padding() const;
    qreal lineHeight() const;
    void paintMark(QPainter& painter, const QRectF& card) const;

    Foot m_foot;
    Hue m_hue = Hue::Blue;
    QString m_mark;
    bool m_startsGroup = false;
    /// The title's size, as a fraction of the usual size.
    qreal m_titleScale = 1;
    int m_titleLines = 1;
};

} // namespace recre
