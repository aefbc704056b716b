#include "core/decks/Deck.h"

#include "core/decks/Photos.h"
#include "core/play/JsonFields.h"
#include "core/play/Pictures.h"
#include "core/play/UserError.h"

#include <QHash>
#include <QSet>
#include <QUuid>

#include <map>

namespace recre {
namespace {

constexpr std::array kindIds{"pictures", "letters", "numbers", "products", "words", "pairs", "photos"};
constexpr int largestNumber = 20;

Face text(const QString& words, Face::Kind kind = Face::Kind::Text)
{
    return {.kind = kind, .text = words};
}

/// One multiplication for each result, so that 3 × 4 and 2 × 6 are never in the same game.
std::vector<FacePair> products(Random& random)
{
    std::map<int, std::vector<QString>> sumsByResult;
    for (int a = 2; a <= 10; ++a) {
        for (int b = 2; b <= 10; ++b)
            sumsByResult[a * b].push_back(QString("%1\u00A0×\u00A0%2").arg(a).arg(b));
    }
    std::vector<FacePair> pairs;
    pairs.reserve(sumsByResult.size());
    for (const auto& [result, sums] : sumsByResult)
        pairs.push_back({text(random.pick(sums)), text(QString::number(result))});
    return pairs;
}

/// Leaves out each pair of which a card is, or also goes with, a card of an earlier pair.
std::vector<FacePair> withoutLookalikes(const std::vector<FacePair>& pairs)
{
    QHash<QString, QSet<QString>> partners;
    for (const auto& [left, right] : pairs) {
        partners[left.text] << right.text;
        partners[right.text] << left.text;
    }
    std::vector<FacePair> kept;
    QSet<QString> barred;
    for (const auto& [left, right] : pairs) {
        if (barred.contains(left.text) || barred.contains(right.text))
            continue;
        barred += partners.value(left.text) + partners.value(right.text);
        kept.push_back({left, right});
    }
    return kept;
}

std::vector<FacePair> allPairs(const Deck& deck, Random& random)
{
    using enum Face::Kind;
    std::vector<FacePair> pairs;
    switch (deck.kind) {
    case Deck::Kind::Pictures:
    case Deck::Kind::Words:
        for (int i = 0; i < recre::Picture::count; ++i)
            pairs.push_back({Face{Picture, i}, Face{deck.kind == Deck::Kind::Words ? PictureName : Picture, i}});
        break;
    case Deck::Kind::Letters:
        for (char letter = 'A'; letter <= 'Z'; ++letter)
            pairs.push_back({text(QChar(letter), Letter), text(QChar(letter).toLower(), Letter)});
        break;
    case Deck::Kind::Numbers:
        for (int number = 1; number <= largestNumber; ++number)
            pairs.push_back({text(QString::number(number)), Face{Dots, number}});
        break;
    case Deck::Kind::Products:
        return products(random);
    case Deck::Kind::Pairs:
        for (const auto& [left, right] : deck.pairs)
            pairs.push_back({text(left), text(right)});
        break;
    case Deck::Kind::Photos:
        for (qsizetype i = 0; i < deck.photos.size(); ++i) {
            const Face photo{Photo, 0, deck.photos[i], deck.words.value(i), deck.showsWholePhotos};
            pairs.push_back({photo, photo.caption.isEmpty() ? photo : text(photo.caption)});
        }
        break;
    }
    return pairs;
}

bool isWord(const QString& word)
{
    return !word.isEmpty() && word.size() <= Deck::maxWordLength;
}

std::vector<WordPair> readPairs(const JsonFields& fields)
{
    std::vector<WordPair> pairs;
    for (const auto& entry : fields.array("pairs")) {
        const QJsonArray words = entry.toArray();
        pairs.push_back({words.at(0).toString(), words.at(1).toString()});
        if (!isWord(pairs.back().left) || !isWord(pairs.back().right) || std::ssize(pairs) > Deck::maxPairs)
            fields.refuse("pairs");
    }
    return pairs;
}

QStringList readPhotos(const JsonFields& fields)
{
    const QStringList photos = fields.texts("photos");
    if (photos.size() > Deck::maxPhotos || !std::ranges::all_of(photos, Photos::isHash))
        fields.refuse("photos");
    return photos;
}

QStringList readWords(const JsonFields& fields, qsizetype photoCount)
{
    if (!fields.has("words"))
        return {};
    const QStringList words = fields.texts("words");
    if (words.size() != photoCount || !std::ranges::all_of(words, isWord))
        fields.refuse("words");
    return words;
}

} // namespace

Deck Deck::fromJson(const QJsonObject& json)
{
    const JsonFields fields(json);
    Deck deck{.kind = fields.choice<Kind>("deck", kindIds)};
    if (deck.isPersonal())
        deck.ownName = fields.text("name").left(maxWordLength);
    if (deck.isPersonal() && fields.has("key"))
        deck.key = fields.text("key").left(maxWordLength);
    if (deck.kind == Kind::Pairs)
        deck.pairs = readPairs(fields);
    if (deck.kind == Kind::Photos) {
        deck.photos = readPhotos(fields);
        deck.words = readWords(fields, deck.photos.size());
        deck.showsWholePhotos = fields.flag("whole");
    }
    return deck;
}

QJsonObject Deck::toJson() const
{
    QJsonObject json{{"deck", id()}};
    if (isPersonal())
        json["name"] = ownName;
    if (recordKey() != ownName)
        json["key"] = key;
    if (kind == Kind::Photos)
        json["photos"] = QJsonArray::fromStringList(photos);
    if (!words.isEmpty())
        json["words"] = QJsonArray::fromStringList(words);
    if (showsWholePhotos)
        json["whole"] = true;
    if (kind == Kind::Pairs) {
        QJsonArray list;
        for (const auto& [left, right] : pairs)
            list.append(QJsonArray{left, right});
        json["pairs"] = list;
    }
    return json;
}

Option Deck::asOption()
{
    constexpr int codeChoices = 16;
    return {"deck", [this](const JsonFields& fields) { *this = fromJson(fields.json()); },
            [this](QJsonObject& options) { insertAll(options, toJson()); },
            [this](CodePacker& digits) {
                digits.put(kind, codeChoices);
                return !isPersonal();
            },
            [this](CodePacker& digits) {
                kind = digits.take<Kind>(codeChoices);
                if (std::ranges::count(builtIn, kind) == 0)
                    throw UserError(tr("ce paquet n’existe pas dans cette version de Récré"));
            }};
}

QString Deck::newKey()
{
    return '#' + QUuid::createUuid().toString(QUuid::Id128);
}

QString Deck::id() const
{
    return idOf(kind, kindIds);
}

QString Deck::name() const
{
    constexpr std::array names{QT_TR_NOOP("Images"), QT_TR_NOOP("Lettres"), QT_TR_NOOP("Nombres"),
                               QT_TR_NOOP("Multiplications"), QT_TR_NOOP("Images et mots")};
    return isPersonal() ? ownName : tr(names[static_cast<std::size_t>(kind)]);
}

int Deck::pairCount() const
{
    const std::vector<FacePair> all = everyPair();
    return static_cast<int>(isPersonal() ? withoutLookalikes(all).size() : all.size());
}

std::vector<FacePair> Deck::everyPair() const
{
    Random fixed(0);
    return allPairs(*this, fixed);
}

std::vector<FacePair> Deck::draw(int count, Random random) const
{
    std::vector<FacePair> drawn = allPairs(*this, random);
    if (const int most = pairCount(); most < count)
        throw UserError(tr("cette table demande %1 paires, et le paquet n’en a que %2").arg(count).arg(most));
    // Small games of numbers are for small children, so they use only small numbers.
    if (kind == Kind::Numbers)
        drawn.resize(std::max(count, 6));
    random.shuffle(drawn);
    if (isPersonal())
        drawn = withoutLookalikes(drawn);
    // A shuffled order can exclude more lookalikes than the deck's own order, which pairCount() uses.
    if (std::ssize(drawn) < count) {
        drawn = withoutLookalikes(allPairs(*this, random));
        random.shuffle(drawn);
    }
    drawn.resize(count);
    for (int i = 0; kind == Kind::Photos && i < count; ++i)
        drawn[i][0].number = drawn[i][1].number = i;
    return drawn;
}

QString describe(const Face& face)
{
    switch (face.kind) {
    case Face::Kind::Picture:
        return allPictures()[face.number].name();
    case Face::Kind::PictureName:
        return Deck::tr("le mot « %1 »").arg(allPictures()[face.number].name());
    case Face::Kind::Letter:
        return (face.text.isUpper() ? Deck::tr("%1 majuscule") : Deck::tr("%1 minuscule")).arg(face.text);
    case Face::Kind::Dots:
        return Deck::tr("%n points", nullptr, face.number);
    case Face::Kind::Photo:
        return face.caption.isEmpty() ? Deck::tr("la photo %1").arg(face.number + 1)
                                      : Deck::tr("la photo de « %1 »").arg(face.caption);
    case Face::Kind::Text:
        break;
    }
    return face.text;
}

} // namespace recre
