#include "app/games/proximity/ProximityFrontend.h"

#include "app/games/proximity/Method.h"
#include "app/games/proximity/ProximityChooser.h"
#include "app/games/proximity/ProximityTexts.h"
#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Proximity.h"

namespace recre::proximity {

const Game& ProximityFrontend::game() const
{
    return proximity::game();
}

Frontend::Description ProximityFrontend::description() const
{
    return {.hue = Hue::Indigo,
            .tagline = tr("Rendez les tuiles identiques."),
            .countsMoves = true,
            .winTune = Sound::ProximityWin};
}

Frontend::Help ProximityFrontend::help() const
{
    return {
        {tr("Un clic retourne une tuile et ses voisines du haut, du bas, de gauche et de droite. Le coin fléché retourne aussi sa diagonale."),
         tr("Vous gagnez quand toutes les tuiles sont identiques : toutes bleues ou toutes jaunes. Chaque grille a une solution."),
         tr("La méthode : choisissez une couleur, puis, rangée après rangée, cliquez sous chaque tuile de l’autre couleur. Sur la grille classique, "
            "chaque tuile qui reste en bas réclame alors ces clics dans la première rangée, après quoi il suffit de redescendre :"),
         Method::classicKey()}};
}

void ProximityFrontend::paintCover(QPainter& painter, const QRectF& rect) const
{
    painter.fillRect(rect, theme().tint(description().hue));
    paintBoard(painter, shrunk(rect, rect.height() * 0.11),
               Board::fromRows({"00101", "01110", "00100"}, false).value());
}

QString ProximityFrontend::progressText(const Standings& standings) const
{
    const auto solved =
        std::ranges::count_if(standings, [](const auto& entry) { return entry.first.startsWith("puzzle/"); });
    return solved > 0 ? tr("%n énigmes sur %1", nullptr, static_cast<int>(solved)).arg(campaign().size()) : QString();
}

Chooser* ProximityFrontend::createChooser(Services& services, TopBar& /*bar*/) const
{
    return new ProximityChooser(*this, services);
}

Presentation ProximityFrontend::present(GameModel& model, Services& services) const
{
    return presentWith<Model, Scene, ProximityTexts>(model, services);
}

} // namespace recre::proximity
