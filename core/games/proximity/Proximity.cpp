#include "core/games/proximity/Proximity.h"

#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Model.h"
#include "core/play/UserError.h"

namespace recre::proximity {
namespace {

constexpr int puzzleNumbers = 256;

} // namespace

Proximity::Proximity()
    : Game({.id = "proximity", .title = "Proximity", .codePrefix = "PX", .settings = {"size", "corner", "difficulty"}})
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

Setup Proximity::dealt(Setup setup, std::uint64_t seed) const
{
    // A designed puzzle has one deal, whatever the seed.
    return Game::dealt(setup, Options::fromJson(setup.options).tiles ? 0 : seed);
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

bool Proximity::packOptions(const Setup& setup, CodePacker& digits) const
{
    const Options options = Options::fromJson(setup.options);
    digits.putSize(options.shape.size, minSide, maxSide);
    digits.put(!options.shape.specialCorner, 2);
    digits.put(options.difficulty, difficultyIds.size());
    digits.put(options.puzzle, puzzleNumbers);
    const bool isShipped = options.puzzle > 0 && options.puzzle <= std::ssize(campaign()) &&
                           campaign()[options.puzzle - 1].options.toJson() == setup.options;
    return !options.tiles || isShipped;
}

QJsonObject Proximity::unpackOptions(CodePacker& digits) const
{
    const Options options{.shape = {digits.takeSize(minSide, maxSide), !digits.take<bool>(2)},
                          .difficulty = digits.take<Difficulty>(difficultyIds.size())};
    const int puzzle = digits.take(puzzleNumbers);
    if (puzzle > std::ssize(campaign()))
        throw UserError(tr("l’énigme %1 n’existe pas dans cette version de Récré").arg(puzzle));
    return (puzzle > 0 ? campaign()[puzzle - 1].options : options).toJson();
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
