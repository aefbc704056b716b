#include "app/games/memory/decks/DecksPage.h"

#include "app/games/memory/CardPainter.h"
#include "app/games/memory/decks/DeckSetup.h"
#include "app/games/memory/decks/PairsDialog.h"
#include "app/games/memory/decks/PhotosDialog.h"
#include "app/kit/theme/Unit.h"
#include "app/kit/widgets/Label.h"
#include "core/games/memory/Memory.h"
#include "core/play/Refusal.h"

#include <QDir>
#include <QShortcut>

namespace recre::memory {
namespace {

/// A pair, or two different cards where a pair would show the same one twice.
FacePair sampleOf(const Deck& deck)
{
    const std::vector<FacePair> pairs = deck.draw(Deck::minPairs, Random(3));
    return pairs[0][0] == pairs[0][1] ? FacePair{pairs[0][0], pairs[1][0]} : pairs[0];
}

Drawing pictureOf(const Deck& deck, const DeckLibrary& library)
{
    return [faces = sampleOf(deck), hue = deck.isPersonal() ? Hue::Gold : Hue::Coral, library](QPainter& painter,
                                                                                               const QRectF& rect) {
        painter.fillRect(rect, theme().tint(hue));
        const qreal side = std::round(std::min(rect.width() * 0.44, rect.height() * 0.86));
        QRectF cell((rect.center() - QPointF(side, side / 2)).toPoint(), QSizeF(side, side));
        for (const Face& face : faces) {
            paintCardFace(painter, cell, face,
                          face.kind == Face::Kind::Photo ? library.photoPath(face.text) : QString());
            cell.translate(side, 0);
        }
    };
}

} // namespace

DecksPage::DecksPage(Services& services)
    : LobbyPage(memory::game(), Hue::Coral, tr("Cartes"), 13, services), m_library(decksFolder(services)),
      m_unreadable(new Label(TextRole::Strong))
{
    setIntroduction(
        tr("Choisissez un paquet, ou créez le vôtre en déposant ici un dossier de photos ou une liste de paires."));
    bar()->addRight(new Button(tr("Mes photos…"), Glyph::Plus), 5)->onClick([this] { askForPhotos(); });
    bar()->addRight(new Button(tr("Mes paires…"), Glyph::Plus), 5)->onClick([this] {
        edit({.deck = {.kind = Deck::Kind::Pairs}});
    });
    // A long path must not widen the window.
    m_unreadable->setMinimumWidth(1);
    auto* row = new QHBoxLayout;
    row->addWidget(m_unreadable);
    addRow(row);
}

void DecksPage::enter()
{
    const Setup last = lastChoice();
    std::vector<Deck> decks;
    clearTiles();
    for (const Deck::Kind kind : Deck::builtIn)
        addDeck(decks.emplace_back(Deck{.kind = kind}), last);
    for (const DeckLibrary::Entry& entry : m_library.decks())
        addTools(addDeck(decks.emplace_back(entry.deck), last), entry);
    showUnreadable();

    auto chosen = std::ranges::find_if(
        decks, [this](const Deck& deck) { return m_shown && std::ranges::count(*m_shown, deck) == 0; });
    if (chosen == decks.end())
        chosen = std::ranges::find(decks, Options::fromJson(last.options).deck);
    Tile* tile = grid()->tiles()[chosen == decks.end() ? 0 : chosen - decks.begin()];
    startAt(tile);
    m_shown = std::move(decks);
}

Setup DecksPage::lastChoice() const
{
    const Setup classic = memory::game().classic();
    const auto choice = services().storage.lastChoice(services().profiles.current().id, classic.game);
    const Setup last = choice ? choice->setup : classic;
    return memory::game().setupFor(Options::fromJson(last.options), last.players);
}

Tile* DecksPage::addDeck(const Deck& deck, const Setup& last)
{
    const int count = deck.pairCount();
    return addTile(
        {.picture = pictureOf(deck, m_library),
         .title = deck.name(),
         .footer = deck.kind == Deck::Kind::Photos ? tr("%n photos", nullptr, count) : tr("%n paires", nullptr, count)},
        withDeck(last, deck));
}

void DecksPage::addTools(Tile* tile, const DeckLibrary::Entry& entry)
{
    auto* row = new QHBoxLayout(tile);
    setMargins(row, {0, 0, 0.8, 0.65});
    setSpacing(row, 0.25);
    row->addStretch();
    const auto addTool = [&](const QString& label, Glyph glyph, Qt::Key key, const auto& action) {
        auto* button = new Button(label.arg(entry.deck.name()), glyph, tile);
        button->setCompact(true);
        setFixedEms(button, {2.3, 1.9});
        button->onClick(action)->show();
        row->addWidget(button, 0, Qt::AlignBottom);
        new QShortcut(key, tile, this, action, Qt::WidgetWithChildrenShortcut);
    };
    addTool(tr("Modifier ou renommer « %1 »"), Glyph::Pencil, Qt::Key_F2, [this, entry] { edit(entry); });
    addTool(tr("Supprimer « %1 »"), Glyph::Close, Qt::Key_Delete, [this, entry] { confirmRemoval(entry); });
}

void DecksPage::askForPhotos()
{
    askForFile(PhotosDialog::folderRequest(), this, [this](const QString& path) {
        auto* dialog = new PhotosDialog({}, services(), window());
        dialog->addFolder(QFileInfo(path));
        dialog->open();
    });
}

void DecksPage::edit(DeckLibrary::Entry entry)
{
    // Another window may have changed it since its tile was made, and deleted some of its photos.
    if (!entry.ticket.id.isEmpty()) {
        const std::vector<DeckLibrary::Entry> decks = m_library.decks();
        const auto present = std::ranges::find(decks, entry.ticket.id, [](const auto& deck) { return deck.ticket.id; });
        if (present == decks.end()) {
            services().navigator.showLobby(memory::game());
            services().navigator.say(tr("Ce paquet a été supprimé dans une autre fenêtre."), Tone::Warning);
            return;
        }
        entry = *present;
    }
    if (entry.deck.kind == Deck::Kind::Photos)
        (new PhotosDialog(entry, services(), window()))->open();
    else
        (new PairsDialog(entry, services(), window()))->open();
}

void DecksPage::confirmRemoval(const DeckLibrary::Entry& entry)
{
    const QString detail = entry.deck.kind == Deck::Kind::Photos
                               ? tr("« %1 » sera effacé de Récré. Vos photos d’origine ne sont pas touchées.")
                               : tr("« %1 » et ses paires seront effacés pour toujours.");
    Dialog::confirm(tr("Supprimer le paquet ?"), detail.arg(entry.deck.name()), tr("Supprimer"), window(),
                    [this, ticket = entry.ticket] {
                        m_library.remove(ticket);
                        services().navigator.showLobby(memory::game());
                    });
}

void DecksPage::showUnreadable()
{
    constexpr int named = 2;
    const std::vector<DeckLibrary::Unreadable> files = m_library.unreadable();
    QStringList lines;
    for (const auto& [path, cause] : files | std::views::take(named))
        lines << Refusal(cause).opening(path).sentence();
    if (const int others = static_cast<int>(files.size()) - named; others > 0)
        lines << tr("%n autres paquets sont illisibles.", nullptr, others);
    if (!files.empty())
        lines << tr("Rien n’a été effacé dans « %1 ».").arg(QDir::toNativeSeparators(decksFolder(services())));
    m_unreadable->setOptionalText(lines.join('\n'));
}

} // namespace recre::memory
