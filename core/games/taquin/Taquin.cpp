#include "core/games/taquin/Taquin.h"

#include "core/games/taquin/Model.h"
#include "core/play/Capital.h"
#include "core/play/Pictures.h"
#include "core/play/UserError.h"

namespace recre::taquin {
namespace {

/// The values of a game code's Look digit: the numbers, each picture, and room for more.
constexpr int lookNumbers = 64;

} // namespace

Taquin::Taquin()
    : Game({.id = "taquin",
            .title = "Taquin",
            .codePrefix = "TQ",
            .settings = {"size", "difficulty", "picture", "numbered", "tiles"}})
{
}

QString Taquin::nameOf(const Look& look)
{
    if (look.kind != Look::Kind::Picture)
        return look.kind == Look::Kind::Photo ? tr("Photo") : tr("Nombres");
    return withCapital(allPictures()[look.picture].name());
}

Setup Taquin::dealt(Setup setup, std::uint64_t seed) const
{
    return Game::dealt(setup, setup.options.contains("tiles") ? 0 : seed);
}

QString Taquin::dealKey(const Setup& setup) const
{
    // Under another picture, the solution is the same.
    Options options = Options::fromJson(setup.options);
    options.look = {};
    Setup plain = setup;
    plain.options = options.toJson();
    return Game::dealKey(plain);
}

Variant Taquin::variant(const Setup& setup) const
{
    const Options options = Options::fromJson(setup.options);
    const QJsonObject json = options.toJson();
    const bool isBounded = options.maxSlides().has_value();
    const bool hasPicture = options.look.kind != Look::Kind::Numbers;
    const bool isNumbered = hasPicture && options.look.isNumbered;
    const QString key =
        joinKey({sizeKey(options.size), isBounded ? difficultyId(options.difficulty) : "",
                 hasPicture ? json["picture"].toString() : "", isNumbered ? "numbered" : "", json["tiles"].toString()});
    const QString look = json == classic().options ? tr("Classique") : nameOf(options.look);
    return {key, joinName({look + ' ' + sizeName(options.size), isBounded ? difficultyName(options.difficulty) : "",
                           isNumbered ? tr("avec les numéros") : "", options.tiles ? tr("position donnée") : ""})};
}

bool Taquin::packOptions(const Setup& setup, CodePacker& digits) const
{
    const Options options = Options::fromJson(setup.options);
    digits.putSize(options.size, minSide, maxSide);
    digits.put(options.difficulty, difficultyIds.size());
    digits.put(options.look.isNumbered, 2);
    digits.put(options.look.kind == Look::Kind::Picture ? 1 + options.look.picture : 0, lookNumbers);
    return !options.tiles && options.look.kind != Look::Kind::Photo;
}

QJsonObject Taquin::unpackOptions(CodePacker& digits) const
{
    Options options{.size = digits.takeSize(minSide, maxSide),
                    .difficulty = digits.take<Difficulty>(difficultyIds.size()),
                    .look = {.isNumbered = digits.take<bool>(2)}};
    const int look = digits.take(lookNumbers);
    if (look > Picture::count)
        throw UserError(tr("cette image n’existe pas dans cette version de Récré"));
    if (look > 0) {
        options.look.kind = Look::Kind::Picture;
        options.look.picture = look - 1;
    }
    return options.toJson();
}

std::unique_ptr<GameModel> Taquin::createModel(const Setup& setup) const
{
    return std::make_unique<Model>(*this, setup);
}

const Taquin& game()
{
    static const Taquin instance;
    return instance;
}

} // namespace recre::taquin
