#include "app/games/taquin/TaquinChooser.h"

#include "app/games/taquin/Artwork.h"
#include "app/games/taquin/PhotoDialog.h"
#include "app/photos/PhotoFolder.h"
#include "core/games/taquin/Taquin.h"
#include "core/play/Pictures.h"

#include <QLineEdit>
#include <QPointer>
#include <QSet>

namespace recre::taquin {
namespace {

Options dealtOptionsOf(const Setup& setup)
{
    Options options = Options::fromJson(setup.options);
    options.tiles.reset();
    return options;
}

/// The library's entry for the puzzle of `setup`, which may since have been renamed.
std::optional<DeckLibrary::Entry> puzzleEntryOf(const Setup& setup, const DeckLibrary& library)
{
    const auto puzzle = Options::fromJson(setup.options).look.puzzle;
    if (!puzzle)
        return std::nullopt;
    for (const DeckLibrary::Entry& entry : library.puzzles()) {
        if (entry.deck.identity() == puzzle->identity())
            return entry;
    }
    return std::nullopt;
}

/// A camera on a disc, with a plus sign.
void paintNewPhotoIcon(QPainter& painter, const QRectF& rect)
{
    const qreal radius = shortSide(rect) * 0.46;
    const QColor accent = theme().accent(Hue::Pink);
    const QPointF centre = rect.center();
    const auto part = [=](qreal x, qreal y, qreal width, qreal height) {
        return QRectF(centre + QPointF(x, y) * radius, QSizeF(width, height) * radius);
    };
    fillDisc(painter, centre, radius, accent);
    fillRounded(painter, part(-0.26, -0.52, 0.52, 0.3), radius * 0.1, theme().onAccent);
    fillRounded(painter, part(-0.62, -0.36, 1.24, 0.84), radius * 0.16, theme().onAccent);
    const QRectF lens = part(-0.31, -0.25, 0.62, 0.62);
    fillDisc(painter, lens.center(), lens.width() / 2, accent);
    paintGlyph(painter, Glyph::Plus, shrunk(lens, radius * 0.04), theme().onAccent);
}

} // namespace

TaquinChooser::TaquinChooser(const Frontend& frontend, Services& services, TopBar& bar)
    : Chooser(frontend, services), m_library(decksFolder(services)),
      m_sizes(addSection(Section::question(tr("Quelle taille ?")), 1)),
      m_looks(addSection(Section::question(tr("Quelle image ?")), 2, {7.6, 8}))
{
    addPuzzleButton(bar, new Button(tr("Renommer la photo…"), Glyph::Pencil), &TaquinChooser::askForName);
    addPuzzleButton(bar, new Button(tr("Supprimer la photo…"), Glyph::Close), &TaquinChooser::askToRemove);
    connect(this, &Chooser::changed, &bar, &TopBar::fit);
}

void TaquinChooser::fill()
{
    if (const Setup current = withCurrentPuzzle(setup(), m_library); current != setup())
        choose(current);
    for (const Options& board : boardsWith(dealtOptionsOf(setup())))
        offerSize(board);

    const Tile* newPhoto = m_looks.addTile({.picture = paintNewPhotoIcon, .title = tr("Ma photo…")});
    connect(newPhoto, &Tile::clicked, this, &TaquinChooser::askForPhoto);
    offerLook({}, Taquin::nameOf({}));
    offerPhotos();
    for (int picture = 0; picture < Picture::count; ++picture) {
        const TileStyle look{.kind = TileStyle::Kind::Picture, .picture = picture};
        offerLook(look, Taquin::nameOf(look));
    }
}

void TaquinChooser::offerSize(const Options& board)
{
    const auto paint = [artwork = Artwork({}, board.size, Photos(decksFolder(services()))),
                        sample = board.deal(Random(1))](QPainter& painter, const QRectF& rect) {
        artwork.paintBoard(painter, rect, sample);
    };
    offer(m_sizes, {.picture = paint, .title = boardName(board), .stars = 0}, [board](const Setup& setup) {
        return game().setupFor({board.size, board.difficulty, dealtOptionsOf(setup).look});
    });
}

void TaquinChooser::offerLook(const TileStyle& look, const QString& title)
{
    // A photo is read only once it is scrolled into view.
    const auto paint = [look, photos = Photos(decksFolder(services()))](QPainter& painter, const QRectF& rect) {
        const QRectF square = centredSquare(rect.center(), std::floor(shortSide(rect)));
        const QString key = "taquinLook" + Options{.look = look}.toJson()["picture"].toString() + look.photo;
        paintCached(painter, square, key, [&](QPainter& sprite, const QRectF& area) {
            constexpr GridSize size{2, 2};
            const Artwork artwork(look, size, photos);
            if (artwork.hasPicture())
                paintInRounded(sprite, area, em(0.5), std::bind_front(&Artwork::paintPicture, &artwork));
            else
                artwork.paintBoard(sprite, area, Board(size));
        });
    };
    offer(m_looks, {.picture = paint, .title = title, .stars = 0},
          [look](const Setup& setup) { return game().setupFor(dealtOptionsOf(setup).withLook(look)); });
}

void TaquinChooser::offerPhotos()
{
    for (const DeckLibrary::Entry& entry : m_library.puzzles())
        offerLook(TileStyle::of(entry.deck), entry.deck.name());
    QSet<QString> offered;
    for (const auto& [fileVersion, deck] : m_library.decks()) {
        for (qsizetype index = 0; index < deck.photos.size(); ++index) {
            const QString& hash = deck.photos[index];
            if (!offered.contains(hash) && QFile::exists(m_library.photoPath(hash)))
                offerLook({.kind = TileStyle::Kind::Photo, .photo = hash},
                          deck.words.value(index, deck.name() + ' ' + QString::number(index + 1)));
            offered << hash;
        }
    }
}

void TaquinChooser::askForPhoto()
{
    // HEIC is listed even where it cannot be read, so that an iPhone's owner finds the photos and is told what to do.
    QStringList suffixes = PhotoFolder::suffixes() << "heic";
    suffixes.removeDuplicates();
    // Cameras write suffixes in capitals, and some desktops' dialogs tell the two cases apart.
    const QString lowerCase = "*." + suffixes.join(" *.");
    const QString patterns = lowerCase + ' ' + lowerCase.toUpper();
    askForFile({.title = tr("Choisir une photo"), .filter = tr("Photos (%1);;Tous les fichiers (*)").arg(patterns)},
               this, [this](const QString& path) {
                   try {
                       PhotoDialog::openFile(path, dealtOptionsOf(setup()), services(), window());
                   } catch (const UserError& error) {
                       services().navigator.refuseFile(path, error);
                   }
               });
}

void TaquinChooser::askForName(const DeckLibrary::Entry& entry)
{
    auto* dialog = new Dialog(tr("Renommer la photo"), tr("Renommer"), window());
    auto* name = new QLineEdit(entry.deck.name());
    name->setAccessibleName(tr("Nom"));
    name->setMaxLength(Deck::maxWordLength);
    name->selectAll();
    dialog->content()->addWidget(name);
    dialog->onAction([library = m_library, &storage = services().storage, entry, name] {
        library.rename(entry, name->text());
        ItemIndex::noteEdits(storage);
    });
    connect(dialog, &Dialog::accepted, this, &TaquinChooser::refill);
    name->setFocus();
    dialog->open();
}

void TaquinChooser::askToRemove(const DeckLibrary::Entry& entry)
{
    askToDelete({tr("Supprimer cette photo ?"),
                 tr("« %1 » ira à la corbeille, sans toucher à votre photo d’origine.").arg(entry.deck.name()),
                 ItemKind::Deck, entry.fileVersion.id},
                services(), this, [chooser = QPointer(this), library = m_library, entry](QDate today) {
                    library.remove(entry.fileVersion, today);
                    if (chooser) {
                        chooser->refill();
                        chooser->setFocus();
                    }
                });
}

void TaquinChooser::addPuzzleButton(TopBar& bar, Button* button,
                                    void (TaquinChooser::*action)(const DeckLibrary::Entry&))
{
    bar.addRight(button, 3)->onClick([this, action] {
        // Another window may have deleted the puzzle.
        if (const auto entry = puzzleEntryOf(setup(), m_library))
            (this->*action)(*entry);
        else
            refill();
    });
    connect(this, &Chooser::changed, button,
            [this, button] { button->setVisible(dealtOptionsOf(setup()).look.puzzle.has_value()); });
}

Setup withCurrentPuzzle(const Setup& setup, const DeckLibrary& library)
{
    const Options options = Options::fromJson(setup.options);
    const auto entry = puzzleEntryOf(setup, library);
    if (!options.look.puzzle || (entry && entry->deck == *options.look.puzzle))
        return setup;
    return game().setupFor(options.withLook(entry ? TileStyle::of(entry->deck) : TileStyle()));
}

} // namespace recre::taquin
