#include "core/games/quiz/Options.h"

#include "core/play/SeatType.h"

namespace recre::quiz {
namespace {

Option otherDecksOption(std::vector<Deck>& decks)
{
    return {.key = "others",
            .read =
                [&decks](const JsonFields& fields) {
                    const QJsonArray stored = fields.has("others") ? fields.array("others") : QJsonArray();
                    if (stored.size() >= maxSeats)
                        fields.refuse("others");
                    decks.clear();
                    for (const auto& deck : stored)
                        decks.push_back(Deck::fromJson(deck.toObject()));
                },
            .write =
                [&decks](QJsonObject& json) {
                    QJsonArray stored;
                    for (const Deck& deck : decks)
                        stored << deck.toJson();
                    if (!stored.isEmpty())
                        json["others"] = stored;
                },
            .pack = [&decks](CodePacker&) { return decks.empty(); },
            .isSettable = false};
}

Option roundsOption(std::vector<std::vector<int>>& rounds)
{
    return {.key = "rounds",
            .read =
                [&rounds](const JsonFields& fields) {
                    const QJsonArray stored = fields.has("rounds") ? fields.array("rounds") : QJsonArray();
                    rounds.clear();
                    for (const auto& round : stored) {
                        if (std::ssize(rounds) == maxSeats || round.toArray().size() > Options::roundLength)
                            fields.refuse("rounds");
                        std::vector<int>& pairs = rounds.emplace_back();
                        for (const auto& pair : round.toArray())
                            pairs.push_back(pair.toInt(-1));
                    }
                },
            .write =
                [&rounds](QJsonObject& json) {
                    QJsonArray stored;
                    for (const std::vector<int>& round : rounds) {
                        QJsonArray pairs;
                        std::ranges::copy(round, std::back_inserter(pairs));
                        stored.append(pairs);
                    }
                    if (!stored.isEmpty())
                        json["rounds"] = stored;
                },
            .pack = [&rounds](CodePacker&) { return rounds.empty(); },
            .isSettable = false};
}

} // namespace

std::vector<Option> Options::describe()
{
    const auto answerField = [] {
        return FormField{tr("Pour répondre"),
                         std::vector<FormField::Entry>{{tr("choisir"), "choice"}, {tr("écrire"), "typed"}}};
    };
    const auto wayField = [this] {
        return FormField{
            .label = tr("Sens"),
            .input = std::vector<FormField::Entry>{{tr("à l’endroit"), "forward"}, {tr("à l’envers"), "backward"}},
            .isEnabled = isReversible(deck)};
    };
    return {deck.asOption(),
            Option::choice("answer", answer, answerIds).inForm(answerField),
            Option::choice("direction", way, wayIds).inForm(wayField),
            Option::number("limit", pairLimit, 0, maxPairLimit).omittedIfDefault(),
            Option::flag("clock", hasClock).inForm([] { return FormField{tr("Montrer le chronomètre")}; }),
            otherDecksOption(otherDecks),
            roundsOption(rounds)};
}

Way Options::wayFor(const Deck& asked) const
{
    return way == Way::Backward && isReversible(asked) ? Way::Backward : Way::Forward;
}

std::vector<FacePair> Options::pairsOf(int seat) const
{
    const Deck& asked = deckOf(seat);
    std::vector<FacePair> pairs = asked.questions();
    // In a duel, the limit is for the child who counts.
    const bool isLimited =
        pairLimit > 0 && !asked.isPersonal() && (otherDecks.empty() || asked.kind == Deck::Kind::Numbers);
    if (isLimited)
        pairs.resize(std::min<std::size_t>(pairs.size(), std::max(pairLimit, Deck::minPairs)));
    if (wayFor(asked) == Way::Backward)
        std::ranges::for_each(pairs, std::ranges::reverse);
    return pairs;
}

bool isReversible(const Deck& deck)
{
    using enum Deck::Kind;
    if (deck.isPersonal())
        return deck.kind == Photos ? !deck.words.isEmpty() : !isSpellingList(deck);
    return std::ranges::count(std::array{Letters, Numbers, Products, Words, Table, Additions}, deck.kind) > 0;
}

bool isSpellingList(const Deck& deck)
{
    return deck.kind == Deck::Kind::Pairs &&
           std::ranges::all_of(deck.pairs, [](const WordPair& pair) { return pair.left == pair.right; });
}

} // namespace recre::quiz
