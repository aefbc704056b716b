#include "app/games/proximity/ProximityFrontend.h"

#include "app/games/proximity/Method.h"
#include "app/games/proximity/ProximityChooser.h"
#include "app/games/proximity/ProximityCommentary.h"
#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Proximity.h"

namespace recre::proximity {
namespace {

class Form : public OptionsForm {
    Q_DECLARE_TR_FUNCTIONS(ProximityFrontend)

public:
    explicit Form(const Options& options)
        : m_size(addSize(options.shape.size, minSide, maxSide)), m_difficulty(addDifficulty(options.difficulty)),
          m_corner(addFlag(tr("Le coin en haut à gauche retourne aussi sa diagonale"), options.shape.specialCorner))
    {
    }

    Setup setup() const override
    {
        return game().setupFor({.shape = {m_size.value(), m_corner->isChecked()}, .difficulty = m_difficulty->value()});
    }

private:
    SizeFields m_size;
    Choice<Difficulty>* m_difficulty;
    QCheckBox* m_corner;
};

} // namespace

const Game& ProximityFrontend::game() const
{
    return proximity::game();
}

Frontend::Description ProximityFrontend::description() const
{
    return {.hue = Hue::Indigo, .tagline = tr("Rendez les tuiles identiques."), .countsMoves = true};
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

QString ProximityFrontend::achievement(const Standings& standings) const
{
    const auto solved =
        std::ranges::count_if(standings, [](const auto& entry) { return entry.first.startsWith("puzzle/"); });
    return solved > 0 ? tr("%n énigmes sur %1", nullptr, static_cast<int>(solved)).arg(campaign().size()) : QString();
}

Chooser* ProximityFrontend::createChooser(Services& services, TopBar& /*bar*/) const
{
    return new ProximityChooser(*this, services);
}

OptionsForm* ProximityFrontend::createOptionsForm(const Setup& current) const
{
    return new Form(Options::fromJson(current.options));
}

Presentation ProximityFrontend::present(GameModel& model, Services& services) const
{
    return presentWith<Model, Scene, ProximityCommentary>(model, services);
}

} // namespace recre::proximity
