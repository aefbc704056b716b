#include "app/kit/widgets/TileGrid.h"

#include "app/kit/theme/EmSizes.h"

#include <QApplication>
#include <QScrollBar>

namespace recre {

TileGrid::TileGrid(QSizeF least, Thumbnail::Foot foot, QWidget* parent)
    : ScrollArea(new QWidget, parent), m_least(least), m_foot(foot)
{
    setWidgetResizable(false);
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    followEm(this, [this] { arrange(); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (focused == nullptr || focused->parentWidget() != widget())
            return;
        setTabStop(focused);
        if (window()->testAttribute(Qt::WA_KeyboardFocusChange))
            ensureWidgetVisible(focused, 0, 0);
    });
}

Thumbnail* TileGrid::addTile(Tile::Content content)
{
    auto* tile = new Thumbnail(m_foot, nullptr);
    tile->setContent(std::move(content));
    adopt(tile);
    return tile;
}

void TileGrid::adopt(Thumbnail* tile)
{
    tile->setParent(widget());
    m_tiles.push_back(tile);
    tile->show();
    // Arrange once for all the tiles that are added together.
    if (!std::exchange(m_isArrangementDue, true))
        QMetaObject::invokeMethod(this, &TileGrid::arrange, Qt::QueuedConnection);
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
        tile,
        [this, tile] {
            // Scroll by whole rows.
            if (tile->geometry().bottom() >= viewport()->height())
                verticalScrollBar()->setValue(tile->y());
        },
        Qt::QueuedConnection);
}

int TileGrid::mostColumns(int width) const
{
    return std::max(1, width / em(m_least.width()));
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
    const int count = std::max(1, static_cast<int>(m_tiles.size()));
    const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
    const QSize room = maximumViewportSize();
    const auto growthFor = [&](int columns) {
        return std::min(room.width() / (columns * m_least.width()),
                        room.height() / (rowsFor(columns) * m_least.height()));
    };
    int columns = 1;
    for (int more = 2; more <= std::min(count, mostColumns(room.width())); ++more)
        columns = growthFor(more) > growthFor(columns) ? more : columns;

    QSize tile(room.width() / columns, room.height() / rowsFor(columns));
    if (rowsFor(columns) > 1 && tile.height() < em(m_least.height())) {
        const int width = room.width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
        columns = mostColumns(width);
        // Size the tiles so that a whole number of rows is visible.
        tile = {width / columns,
                std::max(em(m_least.height()), room.height() / std::max(1, room.height() / em(m_least.height())))};
    }
    // Beyond these bounds, tiles would look stretched or be needlessly large.
    tile = tile.boundedTo(QSizeF(tile.height() * 1.9, tile.width() * 1.35).toSize()).boundedTo({em(25), em(22)});

    for (int i = 0; i < std::ssize(m_tiles); ++i)
        m_tiles[i]->setGeometry({QPoint(i % columns * tile.width(), i / columns * tile.height()), tile});
    widget()->resize(columns * tile.width(), rowsFor(columns) * tile.height());
    Thumbnail::matchTitles(m_tiles);

    auto stop = std::ranges::find_if(m_tiles, &Tile::hasFocus);
    if (stop == m_tiles.end())
        stop = std::ranges::max_element(
            m_tiles, {}, [](const Tile* other) { return std::pair(other->isEnabled(), other->isChecked()); });
    if (stop != m_tiles.end())
        setTabStop(*stop);
}

void TileGrid::setTabStop(const QWidget* stop)
{
    for (Tile* tile : m_tiles)
        tile->setFocusPolicy(tile == stop ? Qt::StrongFocus : Qt::ClickFocus);
}

} // namespace recre
