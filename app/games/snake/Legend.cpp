#include "app/games/snake/Legend.h"

#include "app/games/snake/FoodItem.h"
#include "app/games/snake/painting/TerrainPainter.h"
#include "app/kit/theme/Glyph.h"
#include "core/games/snake/World.h"

namespace recre::snake {
namespace {

void paintWrap(QPainter& painter, const QRectF& rect)
{
    strokeRounded(painter, rect, 3, theme().accent(Hue::Green), 2, Qt::DotLine);
    paintGlyph(painter, Glyph::Arrow, shrunk(rect, rect.width() * 0.15), theme().text);
}

void paintSpeedUp(QPainter& painter, const QRectF& rect)
{
    const PainterScope scope(painter);
    painter.translate(rect.center());
    painter.rotate(180);
    for (const qreal shift : {-0.13, 0.2})
        paintGlyph(painter, Glyph::Back, centredSquare({rect.width() * shift, 0}, rect.width()),
                   theme().accent(Hue::Coral));
}

void paintExpiry(QPainter& painter, const QRectF& rect)
{
    paintCountdown(painter, rect, 0.7, theme());
    paintFood(painter, shrunk(rect, rect.width() * 0.22).toRect(), FoodKind::Apple);
}

} // namespace

std::vector<LegendEntry> Legend::of(const Level& level)
{
    std::vector<LegendEntry> legend;
    for (const FoodKind kind : allFoodKinds) {
        if (kind != FoodKind::Apple && std::ranges::find(level.food, kind, &Food::kind) != level.food.end())
            legend.push_back(
                {[kind](QPainter& painter, const QRectF& rect) { paintFood(painter, rect, kind); }, effectOf(kind)});
    }
    if (level.foodLifetime)
        legend.push_back({paintExpiry, tr("Change bientôt de place")});
    if (!level.ice.empty())
        legend.push_back({paintIce, tr("Glace : on ne tourne pas")});
    if (!level.portals.empty())
        legend.push_back(
            {[](QPainter& painter, const QRectF& rect) { paintPortal(painter, rect, 0); }, tr("Mène au même numéro")});
    if (level.wrap)
        legend.push_back({paintWrap, tr("Les bords se traversent")});
    if (level.speedUp)
        legend.push_back({paintSpeedUp, tr("Manger fait accélérer")});
    return legend;
}

QString Legend::effectOf(FoodKind kind)
{
    switch (kind) {
    case FoodKind::Golden:
        return tr("Vaut %n points", nullptr, pointsOf(FoodKind::Golden));
    case FoodKind::Shrinking:
        return tr("Raccourcit le serpent");
    case FoodKind::Slowing:
        return tr("Ralentit un moment");
    case FoodKind::Digging:
        return tr("Passe sous les obstacles pendant %n pas", nullptr, World::digSteps);
    case FoodKind::Apple:
        break;
    }
    return tr("Vaut %n points", nullptr, 1);
}

} // namespace recre::snake
