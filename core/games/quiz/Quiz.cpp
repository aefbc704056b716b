#include "core/games/quiz/Quiz.h"

#include "core/games/quiz/Model.h"

#include <QUrl>

namespace recre::quiz {
namespace {

std::vector<Deck> decksBySeat(const Options& options, int seats)
{
    std::vector<Deck> decks(seats);
    for (int seat = 0; Deck & deck : decks)
        deck = options.deckOf(seat++);
    return decks;
}

Options withDecks(Options options, const std::vector<Deck>& decks)
{
    options.deck = decks.front();
    options.otherDecks = {decks.begin() + 1, decks.end()};
    options.rounds.clear();
    return options;
}

} // namespace

Quiz::Quiz()
    : Game({.id = "quiz",
            .title = "Quiz",
            .codePrefix = "QZ",
            .maxSeats = maxSeats,
            .hasBot = true,
            .options = OptionList::of<Options>,
            .perDealKey = "rounds",
            .materials = {"pairs", "photos", "words", "others"}})
{
}

Setup Quiz::setupFor(Options options, const std::vector<SeatType>& players) const
{
    // Seats that all share the first one's deck are stored as having none, so that the game has a code.
    options.otherDecks.resize(std::min(options.otherDecks.size(), players.size() - 1));
    if (std::ranges::count(options.otherDecks, options.deck) == std::ssize(options.otherDecks))
        options.otherDecks.clear();
    return makeSetup(options.toJson(), players);
}

Setup Quiz::withDeck(const Setup& setup, const Deck& deck, std::optional<int> seat) const
{
    Options options = Options::fromJson(setup.options);
    std::vector<Deck> decks = decksBySeat(options, setup.seatCount());
    if (!seat && deck != options.deck)
        options.pairLimit = 0;
    if (seat)
        decks.at(*seat) = deck;
    else
        std::ranges::fill(decks, deck);
    if (isSpellingList(deck) && deck != options.deck && !seat)
        options.answer = AnswerMode::Typed;
    return setupFor(withDecks(options, decks), setup.players);
}

QString Quiz::dealKey(const Setup& setup) const
{
    // The same pairs come in the same order whatever the way of asking. The key holds no name, as it is never erased.
    const QByteArray deck =
        (setup.options["deck"].toString() + setup.options["key"].toString(setup.options["name"].toString())).toUtf8();
    return joinKey({id(), QString::number(qChecksum(deck)), QString::number(setup.seed)});
}

Setup Quiz::withPlayers(Setup setup, const std::vector<SeatType>& players) const
{
    Options options = Options::fromJson(setup.options);
    options.rounds.clear();
    return setupFor(options, players);
}

Setup Quiz::rotated(Setup setup) const
{
    const Options options = Options::fromJson(setup.options);
    std::vector<Deck> decks = decksBySeat(options, setup.seatCount());
    std::ranges::rotate(decks, decks.begin() + 1);
    setup.options = setupFor(withDecks(options, decks), setup.players).options;
    return Game::rotated(setup);
}

Variant Quiz::ordinaryVariant(const Setup& setup) const
{
    const Options options = Options::fromJson(setup.options);
    const bool isTyped = options.answer == AnswerMode::Typed;
    const bool isBackward = options.wayFor(options.deck) == Way::Backward;
    const bool isMixed = !options.otherDecks.empty();
    const QString limit = options.pairLimit > 0 && !isMixed ? QString::number(options.pairLimit) : QString();
    return {
        joinKey({isMixed ? "own" : options.deck.id(), isMixed ? "" : options.deck.recordKey(), limit,
                 isTyped ? "typed" : "choice", isBackward && !isMixed ? "backward" : "", playersKey(setup)}),
        joinName({isMixed           ? tr("Chacun son paquet")
                  : limit.isEmpty() ? options.deck.name()
                                    : tr("%1 jusqu’à %2").arg(options.deck.name(), limit),
                  isTyped ? tr("à écrire") : "", isBackward && !isMixed ? tr("à l’envers") : "", playersName(setup)}),
        Ranking::HighestWins};
}

QString Quiz::scoreText(const Setup& /*setup*/, int score) const
{
    return tr("%n bonnes réponses", nullptr, score);
}

QString Quiz::writeMove(Move move, int /*seats*/) const
{
    const QString answer = answerOf(move).value_or(QString());
    return move == hintMove ? "!" : answer.isEmpty() ? "?" : QString::fromLatin1(QUrl::toPercentEncoding(answer));
}

std::optional<Move> Quiz::readMove(QStringView text, int /*seats*/) const
{
    if (text == u"!")
        return hintMove;
    const QString answer = text == u"?" ? QString() : QUrl::fromPercentEncoding(text.toUtf8());
    return text.isEmpty() || answer.size() > maxAnswerLength ? std::nullopt : std::optional(moveOf(answer));
}

std::unique_ptr<GameModel> Quiz::createModel(const Setup& setup) const
{
    return std::make_unique<Model>(*this, setup);
}

const Quiz& game()
{
    static const Quiz instance;
    return instance;
}

} // namespace recre::quiz
