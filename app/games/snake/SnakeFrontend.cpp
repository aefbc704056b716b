#include "app/games/snake/SnakeFrontend.h"

#include "app/games/snake/SnakeChooser.h"
#include "app/games/snake/SnakeTexts.h"
#include "app/games/snake/editor/LevelEditor.h"
#include "app/games/snake/editor/Repairs.h"
#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/snake/level/LevelReader.h"
#include "core/games/snake/level/Soundness.h"
#include "core/play/UserError.h"

#include <set>

namespace recre::snake {
namespace {

FileFormat::Match recogniseLevel(const QFileInfo& file, const QString& start)
{
    using enum FileFormat::Match;
    // A text editor may have added that suffix.
    if (file.suffix().compare("txt", Qt::CaseInsensitive) == 0 && start.trimmed().startsWith('{'))
        return BySuffixAndStart;
    return start.contains('{') && !start.contains(QChar::Null) ? Perhaps : No;
}

} // namespace

const Game& SnakeFrontend::game() const
{
    return snake::game();
}

Frontend::Description SnakeFrontend::description() const
{
    return {
        .hue = Hue::Green, .tagline = tr("Mangez, évitez les murs."), .hasEditor = true, .winTune = Sound::SnakeWin};
}

Frontend::Help SnakeFrontend::help() const
{
    return {
        {tr("Le serpent avance tout seul ; vous le faites tourner. Chaque pomme vaut un point et l’allonge d’une case. La partie s’arrête s’il heurte un mur, le bord ou sa propre queue."),
         tr("Dans la campagne, atteignez le score demandé, en peu de pas pour gagner trois étoiles. Glace, portails et objets spéciaux sont expliqués à côté du terrain."),
         tr("Jusqu’à quatre serpents peuvent s’affronter sur le même clavier. En mode doux, pour les petits, un obstacle arrête le serpent sans lui faire de mal."),
         tr("Le coup de pouce rend un seul serpent doux parmi les autres, et tout le monde ralentit pour lui. L’allure peut aussi être lente ou rapide."),
         tr("Pour jouer un niveau écrit par quelqu’un d’autre, déposez son fichier sur la fenêtre."),
         tr("Pour dessiner le vôtre, choisissez « Créer un niveau » : il vous attendra dans « Mes niveaux ».")},
        tr("Au doigt ou à la souris, glissez, ou touchez le côté où aller. Espace met en pause.")};
}

void SnakeFrontend::paintCover(QPainter& painter, const QRectF& rect) const
{
    const qreal side = std::max(1.0, std::floor(std::min(rect.height() / 5.5, rect.width() / 11.5)));
    // Wide enough for its edge to stay out of the flattest cover.
    const Level lawn{.size = {100, 40}};
    const PainterScope scope(painter);
    painter.translate((rect.center() - QPointF(50.5, 20) * side).toPoint());
    paintTerrain(painter,
                 {QPointF(50.5, 20) * side - QPointF(rect.width(), rect.height()) / 2 - QPointF(1, 1),
                  rect.size() + QSizeF(2, 2)},
                 lawn, Terrain(lawn), side);
    painter.translate(QPointF(46, 18) * side);
    paintSnake(painter,
               {{{0, 3}, {1, 3}, {2, 3}, {2, 2}, {2, 1}, {2, 0}, {3, 0}, {4, 0}, {4, 1}, {4, 2}, {5, 2}, {6, 2}}}, {},
               side);
    paintFood(painter, shrunk(cellBox({8, 2}, side), -side * 0.1).toRect(), FoodKind::Apple);
}

Drawing SnakeFrontend::treasurePicture(const Wearable& item, Hue hue) const
{
    const auto* skin = std::get_if<SnakeSkin>(&item);
    if (skin == nullptr)
        return {};
    return [look = SnakeStyle{.hue = hue, .skin = *skin}](QPainter& painter, const QRectF& rect) {
        // An even side keeps the joints between cells on whole pixels.
        const qreal side = std::max(2.0, 2 * std::floor(std::min(rect.width(), rect.height()) / 7));
        const PainterScope scope(painter);
        painter.translate((rect.center() - QPointF(1.72, 1.44) * side).toPoint());
        paintSnake(painter, {{{2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}, {1, 0}, {2, 0}}}, look, side);
    };
}

QString SnakeFrontend::progressText(const Standings& standings) const
{
    // From the keys alone: reading the levels would slow the start.
    std::set<int> won;
    for (const auto& [key, standing] : standings) {
        if (const int id = SnakeGame::shippedIdIn(key); id > ShippedLevel::campaignBase && standing.stars > 0)
            won.insert(id);
    }
    return won.empty() ? QString() : tr("%n niveaux réussis", nullptr, static_cast<int>(won.size()));
}

Chooser* SnakeFrontend::createChooser(Services& services, TopBar& bar) const
{
    return new SnakeChooser(*this, services, bar);
}

Presentation SnakeFrontend::present(GameModel& model, Services& services) const
{
    return presentWith<Model, Scene, SnakeTexts>(model, services);
}

EditorPage* SnakeFrontend::createEditor(Services& services, const std::shared_ptr<QObject>& work) const
{
    return new LevelEditor(services, std::dynamic_pointer_cast<Document>(work));
}

Drawing SnakeFrontend::trashPicture(const TrashItem& item, Services& services) const
{
    if (item.kind != ItemKind::Level)
        return {};
    return [level = LevelLibrary(services.dataFolder).read(item.file).level](QPainter& painter, const QRectF& rect) {
        paintLevel(painter, rect, level);
    };
}

std::vector<FileFormat> SnakeFrontend::fileFormats(Services& services, QWidget* /*window*/) const
{
    const auto open = [this, &services](const QFileInfo& file) {
        auto [level, warnings] = readLevelFile(file.filePath());
        if (level.name.isEmpty())
            level.name = file.completeBaseName().left(maxNameLength);
        services.navigator.playDeal(
            game().dealt(snake::game().setupFor({level}, {SeatType{}}), services.sessions.newSeed()),
            [&services, name = file.fileName(), repairs = warnings] {
                warnAboutRepairs(services.navigator, name, repairs);
            });
    };
    return {{{"json"}, recogniseLevel, open}};
}

} // namespace recre::snake
