#include "core/sessions/QuizDeal.h"

#include "core/games/quiz/Quiz.h"

namespace recre {

Setup withChosenRounds(const Seating& seating, Storage& storage, QDate today)
{
    Setup setup = seating.setup;
    if (setup.game != quiz::game().id())
        return setup;
    quiz::Options options = quiz::Options::fromJson(setup.options);
    std::vector<std::vector<int>> rounds(setup.seatCount());
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        const auto profile = seating.participants[seat].profile;
        const Deck& deck = options.deckOf(seat);
        const auto pairCount = static_cast<int>(options.pairsOf(seat).size());
        // A small deck is asked whole, and a first round is drawn by the seed, so these have a code.
        if (!profile || pairCount <= quiz::Options::roundLength)
            continue;
        if (const DeckKnowledge known = storage.knowledge().find({deck, options.wayFor(deck)}, *profile);
            !known.pairs.empty())
            rounds[seat] = chooseRound(known, pairCount, today, Random(setup.seed + seat));
    }
    if (!std::ranges::all_of(rounds, std::ranges::empty)) {
        options.rounds = rounds;
        setup.options = options.toJson();
    }
    return setup;
}

Setup withOwnDecks(const Seating& seating, Storage& storage)
{
    const quiz::Quiz& game = quiz::game();
    Setup setup = seating.setup;
    if (setup.game != game.id() || setup.seatCount() == 1)
        return setup;
    bool hasSmallChild = false;
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        const auto profile = seating.participants[seat].profile;
        const std::vector<Profile> player = profile ? storage.profiles().cached({*profile}) : std::vector<Profile>();
        if (player.empty())
            continue;
        const auto last = storage.choices().last(*profile, game.id());
        const bool isSmall = player.front().audience == Audience::SmallChild;
        const Setup own = isSmall ? game.forTournament({SeatType{}}, Audience::SmallChild)
                          : last  ? last->setup
                                  : game.classic();
        const int ownSeat = last && !isSmall ? last->participants.seatOf(*profile).value_or(0) : 0;
        setup = game.withDeck(setup, quiz::Options::fromJson(own.options).deckOf(ownSeat), seat);
        hasSmallChild = hasSmallChild || isSmall;
    }
    quiz::Options options = quiz::Options::fromJson(setup.options);
    options.pairLimit = hasSmallChild ? quiz::Options::roundLength : 0;
    if (hasSmallChild)
        options.answer = quiz::AnswerMode::Choice;
    return game.setupFor(options, setup.players);
}

} // namespace recre
