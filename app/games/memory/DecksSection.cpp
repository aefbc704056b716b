#include "app/games/memory/DecksSection.h"

#include "app/games/cards/CardPainter.h"
#include "app/games/frontend/AskToDelete.h"
#include "app/games/memory/CardsPreview.h"
#include "app/games/memory/decks/PairsDialog.h"
#include "app/games/memory/decks/PhotosDialog.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"
#include "core/games/memory/DeckSetup.h"
#include "core/games/memory/Memory.h"

#include <QDir>
#include <QListWidget>

#include <ranges>

namespace recre::memory {

DecksSection::DecksSection(Services& services) : m_services(services), m_library(decksFolder(services))
{
    add<Label>(TextRole::Quiet, tr("Memory se joue aussi avec vos mots et vos photos."));
    addButtons(
        {(new Button(tr("Paires…"), Glyph::Plus))->onClick([this] { edit({.deck = {.kind = Deck::Kind::Pairs}}); }),
         (new Button(tr("Photos…"), Glyph::Plus))->onClick([this] { askForPhotos(); }),
         (new Button(tr("Imprimer…"), Glyph::Printer))->onClick([this] {
             const auto entry = chosen();
             (new CardsPreview(entry ? std::optional(entry->deck) : std::nullopt, decksFolder(m_services), window()))
                 ->open();
         })});
    m_list = addList(tr("Paquets"));

    const auto forChosen = [this](const QString& label, const std::function<void(const DeckLibrary::Entry&)>& action) {
        return (new Button(label))->onClick([this, action] {
            if (const auto entry = chosen())
                action(*entry);
        });
    };
    m_deckButtons = {forChosen(tr("Jouer"),
                               [this](const DeckLibrary::Entry& entry) {
                                   m_services.navigator.setUp(game(),
                                                              {.change = [deck = entry.deck](const Setup& setup) {
                                                                  return withDeck(setup, deck);
                                                              }});
                               }),
                     forChosen(tr("Modifier…"), std::bind_front(&DecksSection::edit, this)),
                     forChosen(tr("Supprimer…"), std::bind_front(&DecksSection::askToRemove, this))};
    addButtons(m_deckButtons);
}

void DecksSection::refresh()
{
    const std::vector<DeckLibrary::Entry> before = std::exchange(m_shown, m_library.decks());
    int row = std::clamp<int>(m_list->currentRow(), 0, std::max<int>(0, static_cast<int>(m_shown.size()) - 1));
    m_list->clear();
    for (const auto& [fileVersion, deck] : m_shown) {
        // A deck that has just been saved is selected.
        if (!before.empty() && std::ranges::count(before, fileVersion, &DeckLibrary::Entry::fileVersion) == 0)
            row = m_list->count();
        new QListWidgetItem(drawnIcon(samplePicture(deck, m_library)),
                            deck.name() + '\n' + tr("%n paires", nullptr, deck.pairCount()), m_list);
    }
    m_list->setCurrentRow(row);
    for (Button* button : m_deckButtons)
        button->setDisabled(m_shown.empty());
    warnAboutUnreadableDecks();
}

std::optional<DeckLibrary::Entry> DecksSection::chosen()
{
    if (m_list->currentRow() < 0)
        return std::nullopt;
    // Another window may have changed the deck since it was listed, and deleted some of its photos.
    for (const DeckLibrary::Entry& entry : m_library.decks()) {
        if (entry.fileVersion.id == m_shown[m_list->currentRow()].fileVersion.id)
            return entry;
    }
    refresh();
    m_services.navigator.say(tr("Ce paquet a été supprimé dans une autre fenêtre."), Tone::Warning);
    return std::nullopt;
}

void DecksSection::askForPhotos()
{
    askForFile(PhotosDialog::folderRequest(), this, [this](const QString& path) {
        m_services.navigator.attempt([&] {
            auto* dialog = new PhotosDialog({}, m_services, window());
            dialog->addFolder(QFileInfo(path));
            dialog->open();
        });
    });
}

void DecksSection::edit(const DeckLibrary::Entry& entry)
{
    if (entry.deck.kind == Deck::Kind::Photos)
        m_services.navigator.attempt([&] { (new PhotosDialog(entry, m_services, window()))->open(); });
    else
        (new PairsDialog(entry, m_services, window()))->open();
}

void DecksSection::askToRemove(const DeckLibrary::Entry& entry)
{
    const QString detail = entry.deck.kind == Deck::Kind::Photos
                               ? tr("« %1 » ira à la corbeille, sans toucher à vos photos d’origine.")
                               : tr("« %1 » ira à la corbeille.");
    askToDelete({tr("Supprimer le paquet ?"), detail.arg(entry.deck.name()), ItemKind::Deck, entry.fileVersion.id},
                m_services, this, [this, entry](QDate today) {
                    m_library.remove(entry.fileVersion, today);
                    refresh();
                });
}

void DecksSection::warnAboutUnreadableDecks()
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
    lines << tr("Rien n’a été effacé dans « %1 ».").arg(QDir::toNativeSeparators(decksFolder(m_services)));
    m_services.navigator.say(lines.join('\n'), Tone::Warning);
}

} // namespace recre::memory
