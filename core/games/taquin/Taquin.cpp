#include "core/games/taquin/Taquin.h"

#include "core/games/taquin/Model.h"
#include "core/play/Capital.h"
#include "core/play/Pictures.h"

namespace recre::taquin {

Taquin::Taquin()
    : Game({.id = "taquin",
            .title = "Taquin",
            .codePrefix = "TQ",
            .hasBot = true,
            .options = OptionList::of<Options>,
            .fixedDealKey = "tiles",
            .materials = {"photos"}})
{
}

QString Taquin::nameOf(const TileStyle& look)
{
    if (look.puzzle)
        return look.puzzle->name();
    if (look.kind != TileStyle::Kind::Picture)
        return look.kind == TileStyle::Kind::Photo ? tr("Photo") : tr("Nombres");
    return withCapital(allPictures()[look.picture].name());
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

Variant Taquin::ordinaryVariant(const Setup& setup) const
{
    const Options options = Options::fromJson(setup.options);
    const QJsonObject json = options.toJson();
    const bool isBounded = options.maxSlides().has_value();
    const bool hasPicture = options.look.kind != TileStyle::Kind::Numbers;
    const bool isNumbered = hasPicture && options.look.isNumbered;
    const QString picture = options.look.puzzle ? options.look.puzzle->identity() : json["picture"].toString();
    const QString key = joinKey({sizeKey(options.size), isBounded ? difficultyId(options.difficulty) : "",
                                 hasPicture ? picture : "", isNumbered ? "numbered" : "", json["tiles"].toString()});
    const QString look = json == classic().options ? tr("Classique") : nameOf(options.look);
    return {key, joinName({look + (options.look.puzzle ? ", " : " ") + sizeName(options.size),
                           isBounded ? difficultyName(options.difficulty) : "",
                           isNumbered ? tr("avec les numéros") : "", options.tiles ? tr("position donnée") : ""})};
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
