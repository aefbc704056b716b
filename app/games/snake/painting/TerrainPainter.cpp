#include "app/games/snake/painting/TerrainPainter.h"

#include "app/games/snake/painting/SceneryPainter.h"
#include "app/kit/theme/Appearance.h"

namespace recre::snake {
namespace {

/// Below this side, in pixels, a cell is a plain square of colour.
constexpr qreal detailedSide = 6;
/// Below this side, decorations would only be specks.
constexpr qreal decoratedSide = 12;

/// Which of a cell's neighbours have the same Ground as it, with one bit per Direction.
using Joins = unsigned;

bool joins(Joins neighbours, Direction direction)
{
    return (neighbours >> static_cast<unsigned>(direction) & 1U) != 0;
}

Joins joinsOf(const Terrain& terrain, Cell cell)
{
    Joins neighbours = 0;
    for (const Direction direction : allDirections) {
        const Cell next = cell + offset(direction);
        if (terrain.size().contains(next) && terrain[next] == terrain[cell])
            neighbours |= 1U << static_cast<unsigned>(direction);
    }
    return neighbours;
}

/// A block that runs out of its cell on the sides where it joins others, and so is rounded only at its free corners.
QRectF blockIn(const QRectF& cell, Joins neighbours)
{
    const auto reach = [&](Direction direction) { return joins(neighbours, direction) ? cell.width() : 0; };
    return cell.adjusted(-reach(Direction::Left), -reach(Direction::Up), reach(Direction::Right),
                         reach(Direction::Down));
}

QString spriteKey(const char* name, unsigned variant, Landscape landscape)
{
    return name + QString::number(variant * allLandscapes.size() + qToUnderlying(landscape));
}

void paintWallPiece(QPainter& painter, const QRectF& cell, Joins neighbours, Landscape landscape)
{
    paintCached(painter, cell, spriteKey("wall", neighbours, landscape), [=](QPainter& sprite, const QRectF& rect) {
        const qreal unit = rect.width();
        const QRectF block = blockIn(rect, neighbours);
        const Theme::Pair& wall = themeOf(landscape).wall;
        fillRounded(sprite, block, unit * 0.24, wall.ink);
        fillRounded(sprite, block.adjusted(0, 0, 0, -unit * 0.16), unit * 0.24, wall.fill);
        paintWallDetails(sprite, rect, landscape, !joins(neighbours, Direction::Up));
    });
}

void paintIcePiece(QPainter& painter, const QRectF& cell, Joins neighbours, bool glints, Landscape landscape)
{
    paintCached(painter, cell, spriteKey(glints ? "glint" : "ice", neighbours, landscape),
                [=](QPainter& sprite, const QRectF& rect) {
                    const qreal unit = rect.width();
                    fillRounded(sprite, blockIn(rect, neighbours), unit * 0.24, themeOf(landscape).ice.fill);
                    if (!glints)
                        return;
                    sprite.setPen(roundPen(themeOf(landscape).ice.ink, std::max(1.0, unit * 0.06)));
                    sprite.drawLine(QPointF(0.22, 0.66) * unit, QPointF(0.64, 0.24) * unit);
                    sprite.drawLine(QPointF(0.54, 0.72) * unit, QPointF(0.76, 0.5) * unit);
                });
}

/// Paints the ground as a stretched image of one pixel per cell: far quicker than a rectangle for each.
void paintGround(QPainter& painter, const QRect& cells, const Terrain& terrain, qreal side, const Theme& colours)
{
    const std::array<QRgb, 2> grass{colours.grass[0].rgb(), colours.grass[side < 4 ? 0 : 1].rgb()};
    const std::array<QRgb, 4> plain{0, colours.wall.fill.rgb(), colours.ice.fill.rgb(),
                                    colours.accent(Hue::Violet).rgb()};
    QImage image(cells.size(), QImage::Format_RGB32);
    for (int y = 0; y < cells.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < cells.width(); ++x) {
            const Cell cell{cells.x() + x, cells.y() + y};
            const bool isGrass = side >= detailedSide || terrain[cell] == Ground::Grass;
            line[x] = isGrass ? grass[(cell.x + cell.y) % 2] : plain[static_cast<std::size_t>(terrain[cell])];
        }
    }
    const PainterScope scope(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, side < 1);
    painter.drawImage(QRectF(QPointF(cells.topLeft()) * side, QSizeF(cells.size()) * side), image);
}

/// A solid edge stops the snake; a dotted one lets it through.
void paintEdge(QPainter& painter, const Level& level, qreal side, const Theme& colours)
{
    const PainterScope scope(painter);
    const qreal width = std::clamp(std::round(side * 0.1), 1.0, 5.0);
    const QRectF field(0, 0, level.size.width * side, level.size.height * side);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(level.wrap ? colours.accent(Hue::Green) : colours.wall.fill, width,
                        level.wrap ? Qt::DotLine : Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(shrunk(field, width / 2));
}

} // namespace

void paintTerrain(QPainter& painter, const QRectF& exposed, const Level& level, const Terrain& terrain, qreal side,
                  Landscape landscape)
{
    const QRect cells = QRectF(exposed.topLeft() / side, exposed.size() / side).toAlignedRect() &
                        QRect(0, 0, level.size.width, level.size.height);
    if (cells.isEmpty())
        return;
    paintGround(painter, cells, terrain, side, themeOf(landscape));
    paintEdge(painter, level, side, themeOf(landscape));
    if (side < detailedSide)
        return;
    for (const Cell place : GridSize{cells.width(), cells.height()}.cells()) {
        const Cell cell = place + Cell{cells.x(), cells.y()};
        if (terrain[cell] == Ground::Wall) {
            paintWallPiece(painter, cellBox(cell, side), joinsOf(terrain, cell), landscape);
        } else if (terrain[cell] == Ground::Ice) {
            const Joins neighbours = joinsOf(terrain, cell);
            paintIcePiece(painter, cellBox(cell, side), neighbours, neighbours == 0 || (cell.x + cell.y) % 2 == 0,
                          landscape);
        } else if (terrain[cell] == Ground::Grass && side >= decoratedSide) {
            paintDecoration(painter, cellBox(cell, side), landscape, cell);
        }
    }
    for (int index = 0; const Portal& portal : level.portals) {
        for (const Cell end : {portal.first, portal.second}) {
            if (cells.contains(end.x, end.y))
                paintPortal(painter, cellBox(end, side), index, landscape);
        }
        ++index;
    }
}

void paintWall(QPainter& painter, const QRectF& cell)
{
    paintWallPiece(painter, cell, 0, Landscape::Garden);
}

void paintIce(QPainter& painter, const QRectF& cell)
{
    paintIcePiece(painter, cell, 0, true, Landscape::Garden);
}

void paintPortal(QPainter& painter, const QRectF& cell, int index, Landscape landscape)
{
    paintCached(painter, cell, spriteKey("portal", index, landscape), [=](QPainter& sprite, const QRectF& rect) {
        constexpr std::array hues{Hue::Violet, Hue::Coral, Hue::Blue, Hue::Gold, Hue::Indigo};
        const QColor colour = themeOf(landscape).accent(hues[index % hues.size()]);
        const qreal unit = rect.width();
        fillDisc(sprite, rect.center(), unit * 0.5, withAlpha(colour, 0.4));
        fillDisc(sprite, rect.center(), unit * 0.4, colour);
        if (unit < 12)
            return;
        fillDisc(sprite, rect.center(), unit * 0.3, theme().eye.ink);
        paintFittedText(sprite, rect, QString::number(index + 1), boardFont(unit * 0.45), theme().eye.fill);
    });
}

void paintFood(QPainter& painter, const QRectF& cell, FoodKind kind)
{
    constexpr std::array names{"food/apple", "food/golden", "food/shrinking", "food/slowing", "food/digging"};
    paintArt(painter, cell, names[static_cast<std::size_t>(kind)]);
}

} // namespace recre::snake
