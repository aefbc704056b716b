#include "app/games/memory/MemoryChooser.h"

#include "app/games/frontend/AskToDelete.h"
#include "app/games/memory/CardPainter.h"
#include "app/games/memory/decks/DeckSetup.h"
#include "app/games/memory/decks/PairsDialog.h"
#include "app/games/memory/decks/PhotosDialog.h"
#include "app/kit/services/AdultGuard.h"
#include "app/kit/theme/EmSizes.h"
#include "core/games/memory/Memory.h"
#include "core/play/UserError.h"

#include <QDir>
#include <QShortcut>

namespace recre::memory {
namespace {

Drawing pictureOf(const Deck& deck, const DeckLibrary& library)
{
    return [faces = deck.draw(Deck::minPairs, Random(3)).front(), library](QPainter& painter, const QRectF& rect) {
        const qreal side = std::floor(std::min(rect.width() / 2, rect.height()));
        QRectF cell((rect.center() - QPointF(side, side / 2)).toPoint(), QSizeF(side, side));
        for (const Face& face : faces) {
            paintCardFace(painter, cell, face,
                          face.kind == Face::Kind::Photo ? library.photoPath(face.text) : QString());
            cell.translate(side, 0);
        }
    };
}

void paintTable(QPainter& painter, const QRectF& rect, GridSize size)
{
    // A small table looks small.
    const qreal pitch = std::min(rect.width() / std::max(4, size.width), rect.height() / std::max(3, size.height));
    const QPointF corner = rect.center() - QPointF(size.width, size.height) * pitch / 2;
    for (const Cell cell : size.cells()) {
        const QRectF place(corner + QPointF(cell.x, cell.y) * pitch, QSizeF(pitch, pitch));
        fillRounded(painter, shrunk(place, pitch * 0.07), pitch * 0.18, theme().cardBack.fill);
    }
}

} // namespace

MemoryChooser::MemoryChooser(const Frontend& frontend, Services& services, TopBar& bar)
    : Chooser(frontend, services), m_library(decksFolder(services)),
      m_tables(addSection(Section::question(tr("Quelle table ?")), 1, {5.4, 6})),
      m_decks(addSection(Section::question(tr("Quelles cartes ?")), 1, {7, 6}))
{
    Button* photos = bar.addRight(new Button(tr("Mes photos…")), 5)->onClick([this, &services] {
        asAdult(services, this, [this] { askForPhotos(); });
    });
    Button* pairs = bar.addRight(new Button(tr("Mes paires…")), 5)->onClick([this] {
        edit({.deck = {.kind = Deck::Kind::Pairs}});
    });
    photos->setShortLabel(tr("Photos"));
    pairs->setShortLabel(tr("Paires"));
}

void MemoryChooser::fill()
{
    offerTables();
    const Deck chosen = Options::fromJson(setup().options).deck;
    const std::vector<DeckLibrary::Entry> own = m_library.decks();
    for (const Deck::Kind kind : Deck::builtIn)
        offerDeck({.kind = kind});
    for (const DeckLibrary::Entry& entry : own)
        addTools(offerDeck(entry.deck), entry);
    // It came with a saved game, or has been changed since its game began.
    if (chosen.isPersonal() && std::ranges::count(own, chosen, &DeckLibrary::Entry::deck) == 0)
        offerDeck(chosen);
    warnAboutUnreadableDecks();
}

void MemoryChooser::offerTables()
{
    std::vector sizes(usualTables.begin(), usualTables.end());
    if (const GridSize chosen = Options::fromJson(setup().options).size; std::ranges::count(sizes, chosen) == 0)
        sizes.push_back(chosen);
    for (const GridSize size : sizes) {
        offer(m_tables,
              {.picture = [size](QPainter& painter, const QRectF& rect) { paintTable(painter, rect, size); },
               .title = sizeName(size),
               .stars = 0},
              [size](const Setup& setup) {
                  Options options = Options::fromJson(setup.options);
                  options.size = size;
                  const bool isFilled = size.area() / 2 <= options.deck.pairCount();
                  return isFilled ? std::optional(game().setupFor(options, setup.players)) : std::nullopt;
              });
    }
}

Tile* MemoryChooser::offerDeck(const Deck& deck)
{
    return offer(m_decks, {.picture = pictureOf(deck, m_library), .title = deck.name(), .stars = 0},
                 [deck](const Setup& setup) { return withDeck(setup, deck); });
}

void MemoryChooser::addTools(Tile* tile, const DeckLibrary::Entry& entry)
{
    auto* row = new QHBoxLayout(tile);
    setMargins(row, QMarginsF() + 0.45);
    setSpacing(row, 0.15);
    row->addStretch();
    const auto addTool = [&](const QString& label, Glyph glyph, Qt::Key key, const auto& action) {
        auto* button = new Button(label.arg(entry.deck.name()), glyph, tile);
        button->setCompact(true);
        setFixedEms(button, {1.8, 1.8});
        setIconSide(button, 1);
        button->onClick(action)->show();
        row->addWidget(button, 0, Qt::AlignTop);
        new QShortcut(key, tile, this, action, Qt::WidgetWithChildrenShortcut);
    };
    addTool(tr("Modifier ou renommer « %1 »"), Glyph::Pencil, Qt::Key_F2, [this, entry] { edit(entry); });
    addTool(tr("Supprimer « %1 »"), Glyph::Close, Qt::Key_Delete, [this, entry] { confirmRemoval(entry); });
}

void MemoryChooser::askForPhotos()
{
    askForFile(PhotosDialog::folderRequest(), this, [this](const QString& path) {
        services().navigator.attempt([&] {
            auto* dialog = new PhotosDialog({}, services(), window());
            dialog->addFolder(QFileInfo(path));
            dialog->open();
        });
    });
}

void MemoryChooser::edit(DeckLibrary::Entry entry)
{
    // Another window may have changed it since its tile was made, and deleted some of its photos.
    if (!entry.fileVersion.id.isEmpty()) {
        const std::vector<DeckLibrary::Entry> decks = m_library.decks();
        const auto present =
            std::ranges::find(decks, entry.fileVersion.id, [](const auto& deck) { return deck.fileVersion.id; });
        if (present == decks.end()) {
            refill();
            services().navigator.say(tr("Ce paquet a été supprimé dans une autre fenêtre."), Tone::Warning);
            return;
        }
        entry = *present;
    }
    // These dialogs import, and can empty a deck.
    asAdult(services(), this, [this, entry] {
        if (entry.deck.kind == Deck::Kind::Photos)
            services().navigator.attempt([&] { (new PhotosDialog(entry, services(), window()))->open(); });
        else
            (new PairsDialog(entry, services(), window()))->open();
    });
}

void MemoryChooser::confirmRemoval(const DeckLibrary::Entry& entry)
{
    const QString detail = entry.deck.kind == Deck::Kind::Photos
                               ? tr("« %1 » ira à la corbeille, sans toucher à vos photos d’origine.")
                               : tr("« %1 » ira à la corbeille.");
    askToDelete({tr("Supprimer le paquet ?"), detail.arg(entry.deck.name()), ItemKind::Deck, entry.fileVersion.id},
                services(), this, [this, entry](QDate today) {
                    m_library.remove(entry.fileVersion, today);
                    const auto without = [deck = entry.deck](const Setup& setup) {
                        return Options::fromJson(setup.options).deck == deck ? withDeck(setup, {}) : setup;
                    };
                    services().navigator.setUp(game(), {.change = without});
                });
}

void MemoryChooser::warnAboutUnreadableDecks()
{
    constexpr int named = 2;
    const std::vector<DeckLibrary::Unreadable> files = m_library.unreadable();
    if (files.empty())
        return;
    QStringList lines;
    for (const auto& [path, cause] : files | std::views::take(named))
        lines << UserError(cause).opening(path).sentence();
    if (const int others = static_cast<int>(files.size()) - named; others > 0)
        lines << tr("%n autres paquets sont illisibles.", nullptr, others);
    lines << tr("Rien n’a été effacé dans « %1 ».").arg(QDir::toNativeSeparators(decksFolder(services())));
    services().navigator.say(lines.join('\n'), Tone::Warning);
}

} // namespace recre::memory
