#include "core/games/memory/decks/DeckLibrary.h"

#include "core/games/memory/decks/Csv.h"
#include "core/games/memory/decks/PairList.h"
#include "core/play/Fields.h"
#include "core/play/Files.h"
#include "core/play/Refusal.h"

#include <QCollator>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUuid>

namespace recre::memory {
namespace {

constexpr auto formatName = "recre-deck";
constexpr int maxMegabytes = 1;

QString textOf(const QString& path)
{
    return Files::decodeText(Files::read(path, maxMegabytes));
}

/// What both saving and reading demand, so that whatever is saved can be read and played.
Deck playableDeck(const QJsonObject& json)
{
    Deck deck = Deck::fromJson(json);
    if (!deck.isPersonal())
        throw Refusal(DeckLibrary::tr("ce paquet est déjà fourni avec Récré"));
    deck.ownName = cleanWord(deck.ownName);
    if (deck.ownName.isEmpty())
        throw Refusal(DeckLibrary::tr("ce paquet n’a pas de nom"));
    if (deck.kind == Deck::Kind::Pairs)
        deck.pairs = checkPairs(deck.pairs).pairs;
    deck.photos.removeDuplicates();
    if (deck.kind == Deck::Kind::Photos && deck.photos.size() < Deck::minPairs)
        throw Refusal(DeckLibrary::tr("il faut au moins %1 photos différentes").arg(Deck::minPairs));
    return deck;
}

Deck readDeck(const QString& path)
{
    const QJsonObject json = QJsonDocument::fromJson(textOf(path).toUtf8()).object();
    if (json["format"] != formatName)
        throw Refusal(DeckLibrary::tr("le fichier est abîmé, ou n’est pas un paquet de Récré"));
    if (Fields(json).integer("version", 1, INT_MAX) > DeckLibrary::version)
        throw Refusal(DeckLibrary::tr("ce paquet vient d’une version plus récente de Récré"));
    return playableDeck(json);
}

/// Searches the text, so that a file that this release cannot understand keeps its photos too.
QSet<QString> photosNamedIn(const QString& path)
{
    static const QRegularExpression hash("[0-9a-f]{64}");
    QSet<QString> hashes;
    for (auto matches = hash.globalMatch(textOf(path)); matches.hasNext();)
        hashes << matches.next().captured();
    return hashes;
}

/// Throws a Refusal for a file that must be left alone.
QStringList photosToRelease(const QString& path)
{
    return QFileInfo::exists(path) ? readDeck(path).photos : QStringList();
}

} // namespace

std::vector<DeckLibrary::Entry> DeckLibrary::decks() const
{
    std::vector<Entry> entries;
    for (const QFileInfo& file : files()) {
        try {
            entries.push_back({file.completeBaseName(), readDeck(file.filePath())});
        } catch (const Refusal&) {
            // Listed by unreadable().
        }
    }
    QCollator collator(QLocale::French);
    collator.setNumericMode(true);
    std::ranges::stable_sort(entries, collator, [](const Entry& entry) { return entry.deck.ownName; });
    return entries;
}

std::vector<DeckLibrary::Unreadable> DeckLibrary::unreadable() const
{
    std::vector<Unreadable> found;
    for (const QFileInfo& file : files()) {
        try {
            readDeck(file.filePath());
        } catch (const Refusal& refusal) {
            found.push_back({file.filePath(), refusal.cause()});
        }
    }
    return found;
}

QString DeckLibrary::save(const Deck& deck, const QString& id)
{
    const QString savedId = id.isEmpty() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : id;
    const QString path = pathOf(savedId);
    const QStringList oldPhotos = photosToRelease(path);
    QJsonObject json = playableDeck(deck.toJson()).toJson();
    json["format"] = formatName;
    json["version"] = version;
    if (!QDir().mkpath(m_folder))
        throw Refusal(tr("le dossier des paquets n’a pas pu être créé"));
    Files::write(path, QJsonDocument(json).toJson());
    discardPhotos(oldPhotos);
    return savedId;
}

void DeckLibrary::remove(const QString& id)
{
    const QString path = pathOf(id);
    const QStringList photos = photosToRelease(path);
    if (QFileInfo::exists(path) && !QFile::remove(path))
        throw Refusal(tr("vous n’avez pas le droit de supprimer ce paquet"));
    discardPhotos(photos);
}

void DeckLibrary::discardPhotos(const QStringList& hashes)
try {
    if (hashes.isEmpty())
        return;
    QSet<QString> unused(hashes.begin(), hashes.end());
    for (const QFileInfo& file : files())
        unused -= photosNamedIn(file.filePath());
    for (const QString& hash : std::as_const(unused))
        QFile::remove(photoPath(hash));
} catch (const Refusal&) {
    // A deck that cannot even be opened may use any of them.
}

QString DeckLibrary::photoFolder() const
{
    return QDir(m_folder).filePath("photos");
}

QString DeckLibrary::photoPath(const QString& hash) const
{
    return QDir(photoFolder()).filePath(hash + ".jpg");
}

QFileInfoList DeckLibrary::files() const
{
    return QDir(m_folder).entryInfoList({"*.json"}, QDir::Files | QDir::CaseSensitive, QDir::Name);
}

QString DeckLibrary::pathOf(const QString& id) const
{
    if (QFileInfo(id).fileName() != id)
        throw Refusal(tr("ce paquet n’existe pas"));
    return QDir(m_folder).filePath(id + ".json");
}

} // namespace recre::memory
