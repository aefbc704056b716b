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

Setup Proximity::daily(QDate day, Audience audience) const
{
    Setup setup = setupFor(audience == Audience::SmallChild ? Options::square(3, Difficulty::Easy)
                                                            : Options::square(5, Difficulty::Any));
    setup.seed = Random(day.toJulianDay()).below(shortSeeds);
    setup.challengeDay = day;
    return setup;
}

Variant Proximity::variant(const Setup& setup) const
{
    const Options options = Options::fromJson(setup.options);
    if (setup.challengeDay.isValid())
        return options.difficulty == Difficulty::Any ? Variant{"daily", tr("Défi du jour")}
                                                     : Variant{"daily/small", tr("Défi des petits")};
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
