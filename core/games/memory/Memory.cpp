#include "core/games/memory/Memory.h"

#include "core/games/memory/Model.h"
#include "core/play/UserError.h"

namespace recre::memory {
namespace {

constexpr int deckKinds = 16;

} // namespace

Memory::Memory()
    : BoostableGame({.id = "memory",
                     .title = "Memory",
                     .codePrefix = "ME",
                     .maxSeats = maxSeats,
                     .rules = 2,
                     .settings = {"size", "deck", Boosts::option},
                     .materials = {"pairs", "photos", "words"}})
{
}

Setup Memory::classic() const
{
    return setupFor({}, {SeatType{}});
}

QString Memory::dealKey(const Setup& setup) const
{
    // The pairs lie in the same places whatever the deck and the seats.
    return joinKey({id(), sizeKey(Fields(setup.options).size("size", Options::minSide, Options::maxSide)),
                    QString::number(setup.seed)});
}

Variant Memory::variant(const Setup& setup) const
{
    const Options options = Options::fromJson(setup.options);
    const Deck& deck = options.deck;
    const bool isClassic = options.size == Options{}.size && deck.kind == Deck::Kind::Pictures;
    const QString table = isClassic ? tr("Classique") : deck.name();
    return {
        joinKey({sizeKey(options.size), deck.id(), deck.ownName, playersKey(setup), options.boosts.key(setup.players)}),
        joinName({table + ' ' + sizeName(options.size), playersName(setup), options.boosts.name()}),
        setup.seatCount() == 1 ? Ranking::LowestWins : Ranking::HighestWins};
}

QString Memory::scoreText(const Setup& setup, int score) const
{
    return setup.seatCount() == 1 ? Game::scoreText(setup, score) : tr("%n paires", nullptr, score);
}

bool Memory::packOptions(const Setup& setup, CodePacker& digits) const
{
    const Options options = Options::fromJson(setup.options);
    digits.putSize(options.size, Options::minSide, Options::maxSide);
    digits.put(options.deck.kind, deckKinds);
    digits.put(options.hideAfter.count(), Options::maxHideSeconds + 1);
    options.boosts.put(digits);
    return !options.deck.isPersonal();
}

QJsonObject Memory::unpackOptions(CodePacker& digits) const
{
    const Options options{digits.takeSize(Options::minSide, Options::maxSide),
                          {.kind = digits.take<Deck::Kind>(deckKinds)},
                          std::chrono::seconds(digits.take(Options::maxHideSeconds + 1)),
                          Boosts::take(digits)};
    if (std::ranges::count(Deck::builtIn, options.deck.kind) == 0)
        throw UserError(tr("ce paquet n’existe pas dans cette version de Récré"));
    return options.toJson();
}

std::unique_ptr<GameModel> Memory::createModel(const Setup& setup) const
{
    return std::make_unique<Model>(*this, setup);
}

const Memory& game()
{
    static const Memory instance;
    return instance;
}

} // namespace recre::memory
