#include "core/games/proximity/Proximity.h"

#include "core/games/proximity/Model.h"

namespace recre::proximity {

Proximity::Proximity()
    : Game({.id = "proximity",
            .title = "Proximity",
            .codePrefix = "PX",
            .hasBot = true,
            .options = OptionList::of<Options>,
            .fixedDealKey = "tiles"})
{
}

QString Proximity::challengeKey(const QString& ordinaryKey) const
{
    // The keys under which releases 1.0 and 1.1 stored their two challenges.
    if (ordinaryKey == "5x5")
        return "daily";
    return ordinaryKey == "3x3/easy" ? "daily/small" : Game::challengeKey(ordinaryKey);
}

Variant Proximity::ordinaryVariant(const Setup& setup) const
{
    const Options options = Options::fromJson(setup.options);
    if (options.lesson > 0)
        return {QString("lesson/%1").arg(options.lesson), tr("Leçon %1").arg(rankOf(options.part()))};
    if (options.tiles)
        return {QString("puzzle/%1").arg(options.puzzle), tr("Énigme %1").arg(options.puzzle)};

    const auto [size, corner] = options.shape;
    const bool isFree = options.difficulty == Difficulty::Any;
    const QString key = joinKey({sizeKey(size), corner ? "" : "plain", isFree ? "" : difficultyId(options.difficulty)});
    if (options.shape == Shape{} && isFree)
        return {key, tr("Classique %1").arg(sizeName(size))};
    return {key, joinName({sizeName(size), isFree ? "" : difficultyName(options.difficulty),
                           corner ? "" : tr("sans coin")})};
}

std::unique_ptr<GameModel> Proximity::createModel(const Setup& setup) const
{
    return std::make_unique<Model>(*this, setup);
}

const Proximity& game()
{
    static const Proximity instance;
    return instance;
}

} // namespace recre::proximity
