#include "app/kit/widgets/TileGrid.h"

#include "app/kit/theme/Unit.h"

#include <QApplication>

namespace recre {

TileGrid::TileGrid(qreal tileWidth, QWidget* parent) : QScrollArea(parent), m_tileWidth(tileWidth)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    followUnit(this, [this] { arrange(); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (focused != nullptr && focused->parentWidget() == widget() &&
            window()->testAttribute(Qt::WA_KeyboardFocusChange))
            ensureWidgetVisible(focused, 0, 0);
    });
}

Tile* TileGrid::addTile(Tile::Content content)
{
    auto* tile = new Tile(Tile::Size::Small, widget());
    tile->setContent(std::move(content));
    m_tiles.push_back(tile);
    tile->show();
    // Once for all the tiles that are added together.
    if (!std::exchange(m_isArrangementDue, true))
        QMetaObject::invokeMethod(this, &TileGrid::arrange, Qt::QueuedConnection);
    return tile;
}

void TileGrid::centreTiles()
{
    m_fewestColumns = 3;
    setAlignment(Qt::AlignCenter);
}

void TileGrid::clear()
{
    for (Tile* tile : std::exchange(m_tiles, {})) {
        tile->hide();
        tile->deleteLater();
    }
}

void TileGrid::reveal(Tile* tile)
{
    QMetaObject::invokeMethod(
        tile, [this, tile] { ensureWidgetVisible(tile, 0, em(4)); }, Qt::QueuedConnection);
}

void TileGrid::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    arrange();
}

void TileGrid::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    arrange();
}

void TileGrid::arrange()
{
    m_isArrangementDue = false;
    const int count = static_cast<int>(m_tiles.size());
    const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
    const auto heightFor = [](int tileWidth) { return tileWidth * 11 / 20 + em(4.6); };

    // The fewest columns, and so the largest tiles, with which everything is in view.
    const QSize room = maximumViewportSize();
    const int mostColumns = std::max(1, room.width() / em(m_tileWidth));
    int columns = std::min(m_fewestColumns, mostColumns);
    while (columns < mostColumns && rowsFor(columns) * heightFor(room.width() / columns) > room.height())
        ++columns;
    const bool scrolls = rowsFor(columns) * heightFor(room.width() / columns) > room.height();
    const int tileWidth = (room.width() - (scrolls ? style()->pixelMetric(QStyle::PM_ScrollBarExtent) : 0)) / columns;
    const QSize tile(tileWidth, heightFor(room.width() / columns));

    for (int i = 0; i < count; ++i)
        m_tiles[i]->setGeometry({QPoint(i % columns * tile.width(), i / columns * tile.height()), tile});
    widget()->resize(columns * tile.width(), rowsFor(columns) * tile.height());
}

} // namespace recre
