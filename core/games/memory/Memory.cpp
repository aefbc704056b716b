#include "core/games/memory/Memory.h"

#include "core/games/memory/Model.h"

namespace recre::memory {

Memory::Memory()
    : BoostableGame({.id = "memory",
                     .title = "Memory",
                     .codePrefix = "ME",
                     .maxSeats = maxSeats,
                     .rules = 2,
                     .hasBot = true,
                     .options = OptionList::of<Options>,
                     .materials = {"pairs", "photos", "words"}})
{
}

QString Memory::dealKey(const Setup& setup) const
{
    // The pairs lie in the same places whatever the deck and the seats.
    return joinKey({id(), sizeKey(JsonFields(setup.options).size("size", Options::minSide, Options::maxSide)),
                    QString::number(setup.seed)});
}

Variant Memory::ordinaryVariant(const Setup& setup) const
{
    const Options options = Options::fromJson(setup.options);
    const Deck& deck = options.deck;
    const bool isClassic = options.size == Options{}.size && deck.kind == Deck::Kind::Pictures;
    const QString table = isClassic ? tr("Classique") + ' ' : deck.name() + ", ";
    return {joinKey({sizeKey(options.size), deck.id(), deck.recordKey(), playersKey(setup),
                     options.boosts.key(setup.players)}),
            joinName({table + sizeName(options.size), playersName(setup), options.boosts.name()}),
            setup.seatCount() == 1 ? Ranking::LowestWins : Ranking::HighestWins};
}

QString Memory::scoreText(const Setup& setup, int score) const
{
    return setup.seatCount() == 1 ? Game::scoreText(setup, score) : tr("%n paires", nullptr, score);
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
