#include "app/snake/LevelsPage.h"

#include "app/snake/painting/SnakePainter.h"
#include "app/widgets/Dialog.h"
#include "app/widgets/Tabs.h"
#include "core/snake/ShippedLevels.h"
#include "core/snake/SnakeGame.h"

namespace recre::snake {

LevelsPage::LevelsPage(Services& services)
    : LobbyPage(snake::game(), snake::game().title(), 10.5, services),
      m_shelves(new Tabs({tr("Classique"), tr("Campagne")})), m_company(new Choice<Company>)
{
    setIntroduction(tr(
        "Guidez le serpent avec les flèches. Il grandit en mangeant, et ne doit heurter ni les murs ni sa propre queue."));
    bar()->addRight(new Button(tr("Ouvrir un fichier…")), 3)->onClick([this, &services] {
        askForFile({.title = tr("Ouvrir un niveau"), .filter = tr("Niveaux de Snake (*.json);;Tous les fichiers (*)")},
                   this, [&services](const QString& path) { services.navigator.openFile(path); });
    });

    const Player person;
    m_company->setAccessibleName(tr("Qui joue"));
    m_company->add(tr("Un joueur"), {{person}})->add(tr("Mode doux, pour les petits"), {{person}, true});
    m_company->add(tr("Contre l’ordinateur"), {{person, Player{BotLevel::Normal}}});
    for (int count = 2; count <= maxSeats; ++count)
        m_company->add(tr("%n joueurs", nullptr, count), {std::vector(count, person)});
    m_company->add(tr("Regarder l’ordinateur"), {{Player{BotLevel::Expert}}});

    if (const auto last = services.storage.lastChoice(services.profiles.current().id, snake::game().id()))
        m_shelves->setCurrent(static_cast<int>(
            last->options["shipped"].toInt() > ShippedLevel::campaignBase ? Shelf::Campaign : Shelf::Endless));
    connect(m_shelves, &Tabs::currentChanged, this, &LevelsPage::fill);
    connect(m_company, &QComboBox::currentIndexChanged, this, &LevelsPage::fill);

    auto* row = new QHBoxLayout;
    row->addWidget(m_shelves);
    row->addStretch();
    row->addWidget(m_company);
    addRow(row);
}

void LevelsPage::enter()
{
    fill();
}

void LevelsPage::fill()
{
    const auto standings = services().storage.standings(services().profiles.current().id, snake::game().id());
    const bool wantsCampaign = static_cast<Shelf>(m_shelves->current()) == Shelf::Campaign;
    grid()->clear();
    for (const ShippedLevel& shipped : shippedLevels()) {
        if (shipped.isCampaign() == wantsCampaign)
            addLevel(shipped.level, shipped.id, displayName(shipped), standings);
    }
    setFocusProxy(grid()->tiles().front());
}

Tile* LevelsPage::addLevel(const Level& level, int shipped, const QString& name,
                           const std::map<QString, Standing>& standings)
{
    const Setup setup = setupOf(level, shipped);
    const auto found = standings.find(snake::game().variant(setup).key);
    const Standing standing = found == standings.end() ? Standing{} : found->second;
    const auto paint = [level](QPainter& painter, const QRectF& rect) {
        painter.fillRect(rect, mix(theme().tint(Hue::Green), theme().card, 0.55));
        paintLevel(painter, shrunk(rect, rect.height() * 0.06), level);
    };
    Tile::Content content{.picture = paint, .title = name};
    if (level.par && setup.players == std::vector{Player{}})
        content.stars = standing.stars;
    if (standing.best) {
        const QString best = snake::game().scoreText(setup, standing.best->performance.score.value_or(0));
        content.footer = content.stars ? best : tr("Record : %1").arg(best);
    } else if (!content.stars) {
        content.footer = QString("%1 × %2").arg(level.size.width).arg(level.size.height);
    }
    Tile* tile = grid()->addTile(content);
    connect(tile, &Tile::clicked, this, [this, setup] { services().navigator.play(setup); });
    return tile;
}

Setup LevelsPage::setupOf(const Level& level, int shipped) const
{
    return snake::game().setupFor({level, shipped, m_company->value().gentle}, m_company->value().players);
}

} // namespace recre::snake
