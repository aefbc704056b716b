#include "core/classroom/Assignment.h"

#include "core/decks/DeckLibrary.h"
#include "core/games/Catalogue.h"
#include "core/games/GameCode.h"
#include "core/games/memory/Memory.h"
#include "core/play/UserError.h"
#include "core/storage/Storage.h"

namespace recre {
namespace {

QString keyOfDeck(const Deck& deck)
{
    return deck.id() + '/' + deck.recordKey();
}

} // namespace

Assignment::Assignment(QString key, QString title, AttemptFilter filter)
    : m_key(std::move(key)), m_title(std::move(title)), m_filter(std::move(filter))
{
}

Assignment Assignment::ofCode(const QString& typed)
{
    const Setup deal = GameCode::read(typed);
    const QString code = GameCode::write(deal).value_or(typed);
    const Game& game = gameOf(deal);
    return {code,
            QStringList{code, game.title(), game.variant(deal).name}.join(" · "),
            {deal.game, deal.seed, [code](const Setup& setup) { return GameCode::write(setup) == code; }}};
}

Assignment Assignment::ofDeck(const Deck& deck)
{
    const QString key = keyOfDeck(deck);
    return {key, tr("Paquet « %1 »").arg(deck.name()), {memory::game().id(), std::nullopt, [key](const Setup& setup) {
                                                            return keyOfDeck(Deck::fromJson(setup.options)) == key;
                                                        }}};
}

std::vector<Assignment> Assignment::likeliest(Storage& storage, const QString& decksFolder)
{
    constexpr int mostCodes = 12;
    std::vector<Assignment> found;
    const auto add = [&found](Assignment assignment) {
        if (std::ranges::count(found, assignment) == 0)
            found.push_back(std::move(assignment));
    };
    for (const Setup& deal : storage.results().sharedDeals(mostCodes)) {
        try {
            if (const auto code = GameCode::write(deal))
                add(ofCode(*code));
        } catch (const UserError&) {
            // This deal was played under the rules of a later release.
            continue;
        }
    }
    for (const PlayedVariant& played : storage.standings().playedVariants(memory::game().id())) {
        if (const auto deck = Deck::fromJson(played.sample.options); deck.isPersonal() && !isErased(played.sample))
            add(ofDeck(deck));
    }
    for (const DeckLibrary::Entry& entry : DeckLibrary(decksFolder).decks())
        add(ofDeck(entry.deck));
    for (const Deck& deck : Deck::builtIn())
        add(ofDeck(deck));
    return found;
}

} // namespace recre
