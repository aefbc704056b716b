#include "core/games/PlayedDecks.h"

#include "core/games/memory/DeckSetup.h"
#include "core/games/memory/Memory.h"
#include "core/games/quiz/Quiz.h"

namespace recre {

std::vector<const Game*> gamesWithDecks()
{
    return {&quiz::game(), &memory::game()};
}

std::vector<Deck> decksOf(const Setup& setup)
{
    if (setup.game == memory::game().id())
        return {Deck::fromJson(setup.options)};
    if (setup.game != quiz::game().id())
        return {};
    quiz::Options options = quiz::Options::fromJson(setup.options);
    options.otherDecks.insert(options.otherDecks.begin(), options.deck);
    return options.otherDecks;
}

Setup onDeck(const Setup& setup, const Deck& deck)
{
    return setup.game == quiz::game().id() ? quiz::game().withDeck(setup, deck) : memory::withDeck(setup, deck);
}

} // namespace recre
