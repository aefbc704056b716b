#include "app/games/snake/LevelsPage.h"

#include "app/games/snake/editor/LevelMenu.h"
#include "app/games/snake/editor/Repairs.h"
#include "app/games/snake/painting/SnakePainter.h"
#include "app/kit/widgets/Dialog.h"
#include "app/kit/widgets/Tabs.h"
#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/snake/editing/DraftSlot.h"
#include "core/play/Game.h"

namespace recre::snake {
namespace {

void paintInvitation(QPainter& painter, const QRectF& rect)
{
    const qreal radius = rect.height() * 0.24;
    painter.fillRect(rect, theme().tint(Hue::Green));
    fillDisc(painter, rect.center(), radius, theme().accent(Hue::Green));
    paintGlyph(painter, Glyph::Pencil, centredSquare(rect.center(), radius * 1.1), theme().onAccent);
}

} // namespace

LevelsPage::LevelsPage(Services& services)
    : LobbyPage(snake::game(), Hue::Green, snake::game().title(), 12.5, services), m_library(services.dataFolder),
      m_shelves(new Tabs({tr("Classique"), tr("Campagne"), tr("Mes niveaux")})), m_company(new Choice<Company>),
      m_create(new Button({}, Glyph::Pencil)), m_lastSave(m_library.lastSave())
{
    setIntroduction(tr(
        "Guidez le serpent avec les flèches. Il grandit en mangeant, et ne doit heurter ni les murs ni sa propre queue."));
    bar()->addRight(new Button(tr("Ouvrir un fichier…")), 3)->onClick([this, &services] {
        askForFile({.title = tr("Ouvrir un niveau"), .filter = tr("Niveaux de Snake (*.json);;Tous les fichiers (*)")},
                   this, [&services](const QString& path) { services.navigator.openFile(path); });
    });

    bar()->addRight(m_create, 4)->onClick([this] { create(); });

    const Player person;
    m_company->setAccessibleName(tr("Qui joue"));
    m_company->add(tr("Un joueur"), {{person}})->add(tr("Mode doux, pour les petits"), {{person}, true});
    m_company->add(tr("Contre l’ordinateur"), {{person, Player{BotLevel::Normal}}});
    for (int count = 2; count <= maxSeats; ++count)
        m_company->add(tr("%n joueurs", nullptr, count), {std::vector(count, person)});
    m_company->add(tr("Regarder l’ordinateur"), {{Player{BotLevel::Expert}}});

    if (const Options last = Options::fromJson(lastChoice().options); last.shipped > ShippedLevel::campaignBase)
        m_shelves->setCurrent(static_cast<int>(Shelf::Campaign));
    connect(m_shelves, &Tabs::currentChanged, this, &LevelsPage::fill);
    connect(m_company, &QComboBox::currentIndexChanged, this, &LevelsPage::onCompanyChosen);

    auto* row = new QHBoxLayout;
    row->addWidget(m_shelves);
    row->addStretch();
    row->addWidget(m_company);
    addRow(row);
}

void LevelsPage::enter()
{
    m_create->setLabel(DraftSlot::leftover(m_library) ? tr("Reprendre le brouillon") : tr("Créer un niveau"));
    bar()->fit();
    showCompany();
    if (const QDateTime seen = std::exchange(m_lastSave, m_library.lastSave()); seen != m_lastSave) {
        const QSignalBlocker silence(m_shelves);
        m_shelves->setCurrent(static_cast<int>(Shelf::Own));
    }
    fill();
}

bool LevelsPage::can(Command command) const
{
    return command == Command::Edit;
}

void LevelsPage::run(Command command)
{
    if (!can(command))
        return;
    if (const auto found = m_setups.find(focusWidget()); found != m_setups.end())
        services().navigator.edit(snake::game(), found->second);
    else
        create();
}

Setup LevelsPage::lastChoice() const
{
    const auto choice = services().storage.lastChoice(services().profiles.current().id, snake::game().id());
    return choice ? choice->setup : snake::game().classic();
}

void LevelsPage::showCompany()
{
    // Watching the computer is never stored as a choice, and lasts as long as the page.
    if (std::ranges::none_of(m_company->value().players, &Player::isPerson))
        return;
    const Setup last = lastChoice();
    const Company company{last.players, Options::fromJson(last.options).gentle};
    const QSignalBlocker silence(m_company);
    m_company->setValue(company);
    if (m_company->value() != company) {
        const QString seats = Game::playersName(last);
        m_company->add(company.gentle ? tr("Mode doux, %1").arg(seats) : seats.left(1).toUpper() + seats.mid(1),
                       company);
        m_company->setValue(company);
    }
}

void LevelsPage::onCompanyChosen()
{
    const Options last = Options::fromJson(lastChoice().options);
    services().sittings.prefer(services().profiles.current().id, setupOf(last.level, last.shipped));
    fill();
}

void LevelsPage::fill()
{
    const auto standings = services().storage.standings(services().profiles.current().id, snake::game().id());
    const auto shelf = static_cast<Shelf>(m_shelves->current());
    clearTiles();
    m_setups.clear();
    m_next = nullptr;
    if (shelf == Shelf::Own)
        addOwnLevels(standings);
    for (const ShippedLevel& shipped : shippedLevels()) {
        if (shelf == (shipped.isCampaign() ? Shelf::Campaign : Shelf::Endless))
            addLevel(shipped.level, shipped.id, displayName(shipped), standings);
    }
    startAt(m_next != nullptr ? m_next : grid()->tiles().front());
}

/// After a change made from a tile: the keyboard stays at that place.
void LevelsPage::refill()
{
    const std::vector<Tile*>& tiles = grid()->tiles();
    const auto focused = std::ranges::find_if(tiles, [this](Tile* tile) { return tile->isAncestorOf(focusWidget()); });
    const auto place = focused == tiles.end() ? 0 : focused - tiles.begin();
    m_lastSave = m_library.lastSave();
    fill();
    startAt(tiles[std::min(place, std::ssize(tiles) - 1)]);
    setFocus();
}

void LevelsPage::addOwnLevels(const Standings& standings)
{
    const LevelLibrary::Contents contents = m_library.list();
    for (const SavedLevel& saved : contents.levels) {
        Tile* tile = addLevel(saved.level, 0, saved.title(), standings);
        connect(new LevelMenu(saved, services(), tile), &LevelMenu::libraryChanged, this, &LevelsPage::refill);
        connect(tile, &Tile::clicked, this, [this, title = saved.title(), warnings = saved.warnings] {
            tellRepairs(services().navigator, title, warnings);
        });
    }
    const Tile* invitation = grid()->addTile(
        {.picture = paintInvitation, .title = m_create->accessibleName(), .footer = tr("À vous de dessiner !")});
    connect(invitation, &Tile::clicked, this, &LevelsPage::create);

    constexpr qsizetype shown = 3;
    QStringList lines = contents.refusals.mid(0, shown);
    if (const auto more = static_cast<int>(contents.refusals.size() - shown); more > 0)
        lines << tr("Et %n autres fichiers illisibles.", nullptr, more);
    if (!lines.isEmpty())
        services().navigator.say(lines.join('\n'), Tone::Warning);
}

void LevelsPage::create()
{
    services().navigator.edit(snake::game(), std::nullopt);
}

Tile* LevelsPage::addLevel(const Level& level, int shipped, const QString& name, const Standings& standings)
{
    const Setup setup = setupOf(level, shipped);
    const auto found = standings.find(snake::game().variant(setup).key);
    const Standing standing = found == standings.end() ? Standing{} : found->second;
    const qreal buttonRoom = shipped == 0 ? LevelMenu::buttonRoom : 0;
    const auto paint = [level, buttonRoom](QPainter& painter, const QRectF& rect) {
        painter.fillRect(rect, mix(theme().tint(Hue::Green), theme().card, 0.55));
        paintLevel(painter, shrunk(rect, rect.height() * 0.06).adjusted(0, 0, -em(buttonRoom), 0), level);
    };
    Tile::Content content{.picture = paint, .title = name};
    if (level.par && level.goal && setup.players == std::vector{Player{}})
        content.stars = standing.stars;
    if (standing.best) {
        const QString best = snake::game().scoreText(setup, standing.best->performance.score.value_or(0));
        content.footer = content.stars ? best : tr("Record : %1").arg(best);
    } else if (!content.stars) {
        content.footer = sizeName(level.size);
    }
    const bool isNext = m_next == nullptr && shipped > ShippedLevel::campaignBase && content.stars == 0;
    if (isNext)
        markAsNext(content);
    Tile* tile = addTile(content, setup);
    if (isNext)
        m_next = tile;

    m_setups[tile] = setup;
    return tile;
}

Setup LevelsPage::setupOf(const Level& level, int shipped) const
{
    return snake::game().setupFor({level, shipped, m_company->value().gentle}, m_company->value().players);
}

} // namespace recre::snake
