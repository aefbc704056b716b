#include "core/trash/PlayedContent.h"

#include "core/games/PlayedDecks.h"
#include "core/games/snake/Options.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/taquin/Taquin.h"
#include "core/storage/ErasedContents.h"

#include <QSet>

namespace recre {
namespace {

/// The name and the parts by which decks or levels are compared.
struct Outline {
    QString name;
    /// A deck's pairs or photos; a level's drawing, as one part.
    QSet<QString> parts;

    /// A similarity score: the fraction of shared parts, plus 0.5 for the same name. 0 if the two are unrelated.
    double likenessTo(const Outline& other) const
    {
        const auto shared = static_cast<double>((parts & other.parts).size());
        const auto fewest = static_cast<double>(std::min(parts.size(), other.parts.size()));
        const bool hasSameName = !name.isEmpty() && name == other.name;
        if (!hasSameName && (shared == 0 || 2 * shared < fewest))
            return 0;
        return shared / static_cast<double>((parts | other.parts).size()) + (hasSameName ? 0.5 : 0);
    }
};

Outline outlineOf(const Deck& deck)
{
    Outline outline{deck.ownName, {deck.photos.begin(), deck.photos.end()}};
    for (const auto& [left, right] : deck.pairs)
        outline.parts << left + '\n' + right;
    return outline;
}

Outline outlineOf(const snake::Level& level)
{
    return {level.name, {snake::SnakeGame::levelKey({level})}};
}

template <typename Content>
std::function<bool(const Content&)> recogniser(const Content& erased, const std::vector<Content>& others)
{
    std::vector<Outline> kept;
    kept.reserve(others.size());
    for (const Content& other : others)
        kept.push_back(outlineOf(other));
    return [gone = outlineOf(erased), kept](const Content& content) {
        const Outline played = outlineOf(content);
        const double likeness = played.likenessTo(gone);
        return likeness > 0 &&
               std::ranges::all_of(kept, [&](const Outline& other) { return played.likenessTo(other) < likeness; });
    };
}

} // namespace

ErasedContent playedContentOf(const Deck& erased, const std::vector<Deck>& others)
{
    const bool isKeyKept = std::ranges::count(others, erased.recordKey(), &Deck::recordKey) > 0;
    const auto isErased = [=, isAlike = recogniser(erased, others)](const Deck& deck) {
        // A damaged deck's key is unknown, and it has no cards.
        const bool isKeyKnown = !erased.pairs.empty() || !erased.photos.isEmpty();
        if (isKeyKnown && !isKeyKept && (deck.hasGeneratedKey() || erased.hasGeneratedKey()))
            return deck.key == erased.key;
        return deck.isPersonal() && isAlike(deck);
    };
    QStringList games{taquin::game().id()};
    std::ranges::transform(gamesWithDecks(), std::back_inserter(games), &Game::id);
    return {.games = games,
            .isHeldBy = [isErased](const Setup& setup) { return std::ranges::any_of(decksOf(setup), isErased); },
            .anonymised =
                [kind = erased.kind](Setup setup, int number) {
                    return storage::erased_contents::withoutDeck(std::move(setup), kind, number);
                },
            .keyPart = isKeyKept ? std::nullopt : std::optional(erased.identity()),
            .isDeck = isErased};
}

ErasedContent playedContentOf(const snake::Level& erased, const std::vector<snake::Level>& others)
{
    return {.games = {snake::game().id()},
            .isHeldBy =
                [isErased = recogniser(erased, others)](const Setup& setup) {
                    const auto options = snake::Options::fromJson(setup.options);
                    return options.shipped == 0 && isErased(options.level);
                },
            .anonymised = storage::erased_contents::withoutLevel,
            .levelSetup = snake::game().setupFor({erased}, {SeatType{}})};
}

} // namespace recre
