#include "app/games/snake/SnakeChooser.h"

#include "app/games/snake/Campaign.h"
#include "app/games/snake/editor/LevelMenu.h"
#include "app/games/snake/editor/Repairs.h"
#include "app/games/snake/painting/SnakePainter.h"
#include "app/kit/widgets/Dialog.h"
#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/snake/editing/DraftFile.h"

namespace recre::snake {
namespace {

void paintNewLevelIcon(QPainter& painter, const QRectF& rect)
{
    const qreal radius = std::min(rect.width(), rect.height()) * 0.4;
    fillDisc(painter, rect.center(), radius, theme().accent(Hue::Green));
    paintGlyph(painter, Glyph::Pencil, centredSquare(rect.center(), radius * 1.1), theme().onAccent);
}

} // namespace

SnakeChooser::SnakeChooser(const Frontend& frontend, Services& services, TopBar& bar)
    : Chooser(frontend, services), m_library(services.dataFolder), m_bar(bar), m_create(new Button({}, Glyph::Pencil)),
      m_tabs(new Tabs({tr("Classique"), tr("Campagne"), tr("Mes niveaux")})),
      m_levels(addSection(m_tabs, 8, {8.5, 7.4})), m_paces(addSection(Section::question(tr("Allure")), 3, {4.6, 5}))
{
    Button* open = bar.addRight(new Button(tr("Ouvrir un fichier…")), 3)->onClick([this, &services] {
        askForFile({.title = tr("Ouvrir un niveau"), .filter = tr("Niveaux de Snake (*.json);;Tous les fichiers (*)")},
                   this, [&services](const QString& path) { services.navigator.openFile(path); });
    });
    open->setShortLabel(tr("Ouvrir…"));
    bar.addRight(m_create, 4)->onClick([this] { create(); });
    connect(m_tabs, &Tabs::currentChanged, this, &SnakeChooser::refillCurrentTab);
}

void SnakeChooser::onPlayed()
{
    const auto played = std::ranges::find(m_own, Options::fromJson(setup().options).level, &SavedLevel::level);
    if (played != m_own.end())
        warnAboutRepairs(services().navigator, played->title(), played->warnings);
}

void SnakeChooser::fill()
{
    m_create->setLabel(DraftFile::latestAbandoned(m_library) ? tr("Reprendre le brouillon") : tr("Créer un niveau"));
    m_bar.fit();
    if (!std::exchange(m_keepsTab, false)) {
        const ShippedLevel* chosen = findShippedLevel(Options::fromJson(setup().options).shipped);
        const QSignalBlocker silence(m_tabs);
        m_tabs->setCurrent(static_cast<int>(chosen == nullptr      ? LevelTab::Own
                                            : chosen->isCampaign() ? LevelTab::Campaign
                                                                   : LevelTab::Endless));
    }
    const auto levelTab = static_cast<LevelTab>(m_tabs->current());
    if (levelTab == LevelTab::Own)
        offerOwnLevels();
    for (const ShippedLevel& shipped : shippedLevels()) {
        if (levelTab == (shipped.isCampaign() ? LevelTab::Campaign : LevelTab::Endless))
            offerLevel(shipped.level, shipped.id, displayName(shipped));
    }
    offerPaces();
}

void SnakeChooser::offerOwnLevels()
{
    const LevelLibrary::Contents contents = m_library.list();
    m_own = contents.levels;
    for (const SavedLevel& saved : m_own) {
        const auto* menu = new LevelMenu(saved, services(), offerLevel(saved.level, 0, saved.title()));
        connect(menu, &LevelMenu::libraryChanged, this, [this, saved, place = m_levels.tiles().size() - 1] {
            followChangeTo(saved);
            // The focus stays at the same position in the grid.
            m_levels.tiles().at(std::min(place, m_levels.tiles().size() - 1))->setFocus();
        });
    }
    const Tile* newLevelTile = m_levels.addTile({.picture = paintNewLevelIcon, .title = m_create->accessibleName()});
    connect(newLevelTile, &Tile::clicked, this, &SnakeChooser::create);

    constexpr qsizetype shown = 3;
    QStringList lines = contents.errors.mid(0, shown);
    if (const auto more = static_cast<int>(contents.errors.size() - shown); more > 0)
        lines << tr("Et %n autres fichiers illisibles.", nullptr, more);
    if (!lines.isEmpty())
        services().navigator.say(lines.join('\n'), Tone::Warning);
}

void SnakeChooser::followChangeTo(const SavedLevel& before)
{
    refillCurrentTab();
    if (Options::fromJson(setup().options).level != before.level)
        return;
    const auto after =
        std::ranges::find(m_own, before.fileVersion.id, [](const SavedLevel& saved) { return saved.fileVersion.id; });
    const ShippedLevel& first = shippedLevels().front();
    choose(after != m_own.end() ? SnakeGame::withLevel(setup(), after->level)
                                : SnakeGame::withLevel(setup(), first.level, first.id));
}

Tile* SnakeChooser::offerLevel(const Level& level, int shipped, const QString& name)
{
    const qreal buttonRoom = shipped == 0 ? LevelMenu::buttonRoom : 0;
    const auto paint = [level, shipped, buttonRoom, key = QUuid::createUuid().toString()](QPainter& painter,
                                                                                          const QRectF& rect) {
        paintCached(painter, rect.adjusted(0, 0, -em(buttonRoom), 0), key, [&](QPainter& sprite, const QRectF& area) {
            paintLevel(sprite, area, level, landscapeOf(shipped));
        });
    };
    return offer(m_levels,
                 {.picture = paint, .title = name, .stars = level.par && level.goal ? std::optional(0) : std::nullopt},
                 [level, shipped](const Setup& setup) { return SnakeGame::withLevel(setup, level, shipped); });
}

void SnakeChooser::offerPaces()
{
    const auto offerPace = [this](const char* art, const QString& title, Speed speed, bool gentle = false) {
        offer(m_paces,
              {.picture = [art](QPainter& painter, const QRectF& rect) { paintArt(painter, rect, art); },
               .title = title,
               .footer = gentle ? tr("sans danger") : QString()},
              [speed, gentle](const Setup& setup) {
                  Options options = Options::fromJson(setup.options);
                  options.speed = speed;
                  options.gentle = gentle;
                  return game().setupFor(options, setup.players);
              });
    };
    offerPace("cards/snail", tr("Douce"), Speed::Normal, true);
    offerPace("cards/turtle", tr("Lente"), Speed::Slow);
    offerPace("cards/rabbit", tr("Normale"), Speed::Normal);
    offerPace("cards/rocket", tr("Rapide"), Speed::Fast);
}

void SnakeChooser::refillCurrentTab()
{
    m_keepsTab = true;
    refill();
}

void SnakeChooser::create()
{
    services().navigator.edit(game(), std::nullopt);
}

} // namespace recre::snake
