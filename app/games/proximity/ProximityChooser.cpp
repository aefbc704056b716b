#include "app/games/proximity/ProximityChooser.h"

#include "app/games/proximity/TilePainter.h"
#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Model.h"
#include "core/games/proximity/Proximity.h"

namespace recre::proximity {

ProximityChooser::ProximityChooser(const Frontend& frontend, Services& services)
    : Chooser(frontend, services), m_grids(addSection(Section::question(tr("Quelle grille ?")), 1)),
      m_puzzlesTitle(new Label(TextRole::Title)), m_puzzles(addSection(m_puzzlesTitle, 2))
{
}

void ProximityChooser::fill()
{
    const Options lessonStart = optionsOf(partsInOrder.front());
    const auto paintBulb = [](QPainter& painter, const QRectF& rect) {
        const qreal side = std::min(rect.width(), rect.height()) * 0.9;
        fillDisc(painter, rect.center(), side / 2, theme().lightTile.fill);
        paintGlyph(painter, Glyph::Bulb, centredSquare(rect.center(), side * 0.62), theme().eye.ink);
    };
    offer(m_grids, {.picture = paintBulb, .title = tr("La méthode"), .footer = tr("pas à pas")},
          [lessonStart](const Setup& setup) {
              return Options::fromJson(setup.options).lesson > 0 ? setup : game().setupFor(lessonStart);
          });

    std::vector<Options> grids = usualGrids();
    const Options chosen = Options::fromJson(setup().options);
    if (!chosen.tiles && std::ranges::count(grids, chosen.toJson(), &Options::toJson) == 0)
        grids.push_back(chosen);
    for (const Options& options : grids)
        offerGrid(m_grids, options);

    int stars = 0;
    for (const Puzzle& puzzle : campaign()) {
        offerGrid(m_puzzles, puzzle.options);
        stars += standingOf(game().setupFor(puzzle.options)).stars;
    }
    m_puzzlesTitle->setText(tr("Énigmes : %n étoiles sur %1", nullptr, stars).arg(3 * campaign().size()));
}

void ProximityChooser::offerGrid(TileGrid& grid, const Options& options)
{
    const Setup setup = game().setupFor(options);
    const auto paint = [board = options.tiles ? *options.tiles : Model(game(), setup).board()](
                           QPainter& painter, const QRectF& rect) { paintBoard(painter, rect, board); };
    const QString title = setup == game().classic() ? tr("Classique") : game().variant(setup).name;
    offer(grid, {.picture = paint, .title = title, .stars = 0}, [setup](const Setup&) { return setup; });
}

} // namespace recre::proximity
