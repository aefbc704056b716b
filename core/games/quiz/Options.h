#pragma once

#include "core/decks/Deck.h"
#include "core/play/OptionList.h"

namespace recre::quiz {

enum class AnswerMode : std::uint8_t { Choice, Typed };
/// Forward asks the first card of a pair, and Backward the second.
enum class Way : std::uint8_t { Forward, Backward };

struct Options {
    Q_DECLARE_TR_FUNCTIONS(QuizOptions)

public:
    static constexpr int roundLength = 10;
    static constexpr int maxPairLimit = 20;
    static constexpr std::array answerIds{"choice", "typed"};
    static constexpr std::array wayIds{"forward", "backward"};

    /// The deck of the first seat, and of any other that has none of its own.
    Deck deck{.kind = Deck::Kind::Table, .table = Deck::firstTable};
    /// A question whose answer cannot be typed, such as a picture, is by choice in any case.
    AnswerMode answer = AnswerMode::Choice;
    Way way = Way::Forward;
    /// Keeps to that many pairs from the start of a built-in deck, as for counting up to 6. With 0, to none.
    int pairLimit = 0;
    /// Whether the playing time is shown.
    bool hasClock = false;
    /// The decks of the second seat and the later ones, in a duel.
    std::vector<Deck> otherDecks;
    /// For each seat, the pairs to ask, as indexes into Deck::questions(). The seed draws those of a seat that has
    /// none.
    std::vector<std::vector<int>> rounds;

    std::vector<Option> describe();
    static Options fromJson(const QJsonObject& json) { return OptionList::fromJson<Options>(json); }
    QJsonObject toJson() const { return OptionList::toJson(*this); }

    const Deck& deckOf(int seat) const
    {
        return seat > 0 && seat <= std::ssize(otherDecks) ? otherDecks[seat - 1] : deck;
    }
    /// The way in which a deck is really asked: Forward if it is not isReversible().
    Way wayFor(const Deck& asked) const;
    /// The pairs of a seat's deck that can be asked, each with its question first.
    std::vector<FacePair> pairsOf(int seat) const;
};

/// Whether a deck makes sense backward, as words and products do, and doubles or a spelling list do not.
bool isReversible(const Deck& deck);
/// Whether each pair is one word twice, to be shown, hidden and written.
bool isSpellingList(const Deck& deck);

} // namespace recre::quiz
