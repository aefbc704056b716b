#include "core/cartable/EmbeddedContent.h"

#include "core/cartable/Merger.h"
#include "core/decks/DeckLibrary.h"
#include "core/games/memory/Memory.h"
#include "core/games/snake/Options.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/snake/editing/LevelLibrary.h"
#include "core/play/UserError.h"

#include <algorithm>

namespace recre::cartable {
namespace {

Cartable cartableAround(const Setup& setup)
{
    Cartable cartable;
    try {
        if (setup.game == memory::game().id()) {
            // Encode and parse the deck as the library would store it. The library rejects built-in decks.
            cartable.decks = {DeckLibrary::parse(DeckLibrary::encode(Deck::fromJson(setup.options)))};
        } else if (setup.game == snake::game().id()) {
            if (const auto options = snake::Options::fromJson(setup.options); options.shipped == 0)
                cartable.levels = {options.level};
        }
    } catch (const UserError&) {
        // A built-in or invalid deck or level gives an empty cartable.
    }
    return cartable;
}

} // namespace

QString EmbeddedContent::missingPhotos(const Setup& setup, const QString& dataFolder)
{
    if (setup.game != memory::game().id())
        return {};
    const Deck deck = Deck::fromJson(setup.options);
    const Photos photos(decksFolderIn(dataFolder));
    const auto missing = static_cast<int>(std::ranges::count_if(
        deck.photos, [&photos](const QString& hash) { return !QFile::exists(photos.pathOf(hash)); }));
    if (missing == 0)
        return {};
    return tr("Il manque %n photos de « %1 » sur cet ordinateur.", nullptr, missing).arg(deck.ownName) + ' ' +
           (deck.words.isEmpty() ? tr("Des dessins prennent la place.") : tr("Des mots prennent la place.")) + ' ' +
           tr("Pour avoir les photos, demandez un cartable qui contient ce paquet.");
}

std::optional<EmbeddedContent::Offer> EmbeddedContent::offer(const Setup& setup, const QString& dataFolder)
{
    const Cartable cartable = cartableAround(setup);
    const MergeReport report = preview(cartable, dataFolder, storage::DataFolder(dataFolder).reader());
    if (!report.decks.empty() && report.decks.front().status != ImportedItem::Status::Known) {
        return Offer{tr("« %1 » n’est pas dans vos paquets.").arg(report.decks.front().name), tr("Garder ce paquet"),
                     [cartable, dataFolder] {
                         return tr("« %1 » est maintenant dans vos paquets.")
                             .arg(merge(cartable, dataFolder).decks.front().nameHere);
                     }};
    }
    if (!report.levels.empty() && report.levels.front().status != ImportedItem::Status::Known) {
        return Offer{
            tr("« %1 » n’est pas dans « Mes niveaux ».").arg(snake::LevelLibrary::titleOf(cartable.levels.front())),
            tr("Garder ce niveau"), [cartable, dataFolder] {
                const QString name = merge(cartable, dataFolder).levels.front().nameHere;
                return tr("« %1 » est maintenant dans « Mes niveaux ».")
                    .arg(snake::LevelLibrary::titleOf({.name = name}));
            }};
    }
    return std::nullopt;
}

} // namespace recre::cartable
