#include "app/games/proximity/ProximityTexts.h"

#include "app/games/proximity/Method.h"
#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Proximity.h"

namespace recre::proximity {

ProximityTexts::ProximityTexts(Model& model, Scene& scene, Services& services)
    : GameTexts(model, services), m_model(model), m_scene(scene)
{
    connect(&model, &Model::tilesFlipped, this, &ProximityTexts::announceFlip);
    connect(&model, &GameModel::moved, this, &ProximityTexts::onBoardChanged);
    connect(&model, &GameModel::rebuilt, this, &ProximityTexts::onBoardChanged);
}

GameInfo ProximityTexts::gameInfo() const
{
    QString goal = tr("Rendez toutes les tuiles identiques. Un clic retourne une tuile et ses quatre voisines.");
    if (m_model.board().shape().specialCorner)
        goal += ' ' + tr("Le coin fléché retourne aussi sa diagonale.");
    return {goal};
}

Status ProximityTexts::status() const
{
    const Counter moves{QString::number(m_model.cursor()), tr("coups", nullptr, m_model.cursor())};
    return {.seats = {{.counters = {moves, clock()}}}};
}

Ending ProximityTexts::ending() const
{
    const Options& options = m_model.options();
    if (options.part() == partsInOrder.back())
        return {tr("Bravo !"),
                tr("Vous savez résoudre la grande grille. L’aide (F1) garde la table de la dernière rangée.")};
    if (options.lesson > 0)
        return {tr("Bravo !"), tr("Vous avez compris l’idée.")};

    return {tr("Gagné !"), m_model.cursor() == m_model.minimum() ? tr("Impossible de faire plus court !") : QString()};
}

void ProximityTexts::begin()
{
    if (m_scene.driver() == nullptr)
        return;
    connect(m_scene.driver(), &Driver::stateChanged, this, [this] {
        if (std::exchange(m_isDemonstrated, m_scene.driver()->isDemonstrating()) != m_scene.driver()->isDemonstrating())
            onBoardChanged();
    });
    if (m_model.options().lesson > 0)
        setGuided(true);
    else
        offerCampaign();
}

bool ProximityTexts::offersHints() const
{
    // The other parts of the lesson point out every tile by themselves.
    const Part part = m_model.options().part();
    return part == Part::None || part == Part::Choice || part == Part::Large || part == Part::Classic;
}

void ProximityTexts::giveHint()
{
    if (m_isGuided)
        guide(true);
    else
        hintShortest();
}

void ProximityTexts::announceFlip(const std::vector<Cell>& cells)
{
    const auto count = [this](Side other) { return static_cast<int>(m_model.board().unlike(other).count()); };
    emit happened(m_scene.cellName(cells.front()));
    emit happened(tr("%n bleues", nullptr, count(Side::Light)) + ", " + tr("%n jaunes", nullptr, count(Side::Dark)));
}

void ProximityTexts::onBoardChanged()
{
    m_hintsGiven = 0;
    m_scene.showLinks(false);
    TurnDriver* driver = m_scene.driver();
    const bool isInPlay = driver != nullptr && !m_model.isOver();
    if (isInPlay && driver->isDemonstrating()) {
        setTip({tr("Solution"),
                tr("Encore %n coups.", nullptr, static_cast<int>(m_model.solution().size())),
                {{tr("Arrêter"), [driver] { driver->setDemonstrating(false); }}}});
    } else if (isInPlay && m_isGuided) {
        guide(false);
    } else {
        setTip({});
    }
}

void ProximityTexts::offerCampaign()
{
    const bool isFirstVisit =
        readOrEmpty([&] {
            return services().storage.standings().tally(services().profiles.current().id, game().id());
        }).played == 0;
    if (isFirstVisit && m_model.options().difficulty == Difficulty::Any && m_model.cursor() == 0 &&
        !m_model.options().tiles && !m_model.setup().challengeDay.isValid()) {
        setTip({.text = tr("Nouveau ici ? Commencez en douceur."),
                .offers = {{tr("Première énigme"),
                            [this] { services().navigator.play(game().setupFor(campaign().front().options)); }}}});
    }
}

void ProximityTexts::hintShortest()
{
    const std::vector<Cell> solution = m_model.solution();
    const Cell next = solution.front();
    Tip tip{tr("Indice")};
    if (++m_hintsGiven == 1) {
        tip.text = tr("La solution est à %n coups d’ici. Un autre indice vous dira où chercher.", nullptr,
                      static_cast<int>(solution.size()));
    } else if (m_hintsGiven == 2) {
        // The ring surrounds a fixed block of the grid, so that its centre does not reveal the tile.
        const GridSize size = m_model.size();
        const int side = std::min(size.width, size.height) <= 5 ? 2 : 3;
        const Cell first{std::min(next.x / side * side, size.width - side),
                         std::min(next.y / side * side, size.height - side)};
        m_scene.pointOut(first, first + Cell{side - 1, side - 1});
        tip.text = tr("Une bonne tuile est dans la zone entourée : lignes %1 à %2, colonnes %3 à %4.")
                       .arg(first.y + 1)
                       .arg(first.y + side)
                       .arg(first.x + 1)
                       .arg(first.x + side);
    } else {
        m_scene.pointOut(next);
        tip.text = tr("Cliquez sur la tuile entourée : %1.").arg(placeName(next));
    }
    tip.offers = {{tr("Suivre la méthode"), [this] { setGuided(true); }},
                  {tr("Montrer la solution"), [this] { m_scene.driver()->setDemonstrating(true); }}};
    setTip(tip);
}

bool ProximityTexts::letsPlayerFind(const ChaseStep& step) const
{
    const Part part = m_model.options().part();
    if (part == Part::Choice)
        return isChasedDown(m_model.board());
    return step.kind == ChaseStep::Kind::UnderWrongTile && (part == Part::Large || part == Part::Classic);
}

void ProximityTexts::guide(bool isAsked)
{
    const ChaseStep step = m_model.chaseStep();
    const Part part = m_model.options().part();
    const bool pointsOut = isAsked || !letsPlayerFind(step);
    // A trial begins with any tile of the top row.
    const Cell last = m_model.board().isSolved() ? Cell{m_model.size().width - 1, 0} : step.click;
    m_scene.showLinks(part != Part::Chase);
    if (pointsOut)
        m_scene.pointOut(step.click, last);

    Tip tip{part != Part::None ? tr("Leçon %1 sur %2").arg(rankOf(part)).arg(partsInOrder.size()) : tr("La méthode"),
            Method::explain(m_model, step)};
    if (const QString introduction = Method::introduction(part); !introduction.isEmpty() && m_model.cursor() == 0)
        tip.text = introduction + "\n\n" + tip.text;
    if (part == Part::None)
        tip.offers = {{tr("Continuer sans aide"), [this] { setGuided(false); }}};
    setTip(tip);
    if (part != Part::Chase && isChasedDown(m_model.board())) {
        for (const Link& link : m_model.links())
            emit happened(Method::describe(link));
    }
    if (pointsOut && last == step.click)
        emit happened(tr("Tuile entourée : %1.").arg(placeName(step.click)));
}

void ProximityTexts::setGuided(bool guided)
{
    m_isGuided = guided;
    m_scene.stopPointing();
    onBoardChanged();
}

} // namespace recre::proximity
