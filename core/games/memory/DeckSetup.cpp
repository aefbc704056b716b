#include "core/games/memory/DeckSetup.h"

#include "core/games/memory/Memory.h"

namespace recre::memory {
namespace {

/// The default table for a deck. Cards with words get a smaller one: they are harder to remember and need more room.
GridSize usualSize(const Deck& deck)
{
    if (deck.kind == Deck::Kind::Pictures || (deck.kind == Deck::Kind::Photos && deck.words.isEmpty()))
        return Options{}.size;
    return deck.isPersonal() ? GridSize{5, 4} : GridSize{4, 4};
}

/// The fullest, then the squarest, table that is no larger than `wanted` and that the deck can fill.
GridSize shrunkFor(const Deck& deck, GridSize wanted)
{
    const int pairs = deck.pairCount();
    const auto merit = [](GridSize size) {
        return std::tuple(size.area() / 2, -std::abs(size.width - size.height), size.width);
    };
    GridSize best{Options::minSide, Options::minSide};
    for (int width = Options::minSide; width <= wanted.width; ++width) {
        for (int height = Options::minSide; height <= wanted.height; ++height) {
            if (const GridSize size{width, height}; size.area() / 2 <= pairs && merit(size) > merit(best))
                best = size;
        }
    }
    return best;
}

} // namespace

Setup withDeck(const Setup& last, const Deck& deck)
{
    Options options = Options::fromJson(last.options);
    if (options.deck != deck) {
        const bool isOwnTable = options.size != shrunkFor(options.deck, usualSize(options.deck));
        options.size = shrunkFor(deck, isOwnTable ? options.size : usualSize(deck));
    }
    options.deck = deck;
    return game().setupFor(options, last.players);
}

} // namespace recre::memory
