#include "core/revisions/FileItems.h"

#include "core/decks/DeckLibrary.h"
#include "core/games/snake/editing/LevelLibrary.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/play/Checksum.h"
#include "core/play/UserError.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace recre {

FileItems::FileItems(ItemKind kind, const QString& dataFolder)
    : m_kind(kind), m_folder(dataFolder),
      m_files(kind == ItemKind::Deck ? DeckLibrary(decksFolderIn(dataFolder)).fileStore()
                                     : snake::LevelLibrary(dataFolder).fileStore())
{
}

void FileItems::noteEdits(ItemIndex& index) const
{
    const QStringList live = m_files.ids();
    const std::vector<FileStore::Trashed> trashed = m_files.trashed();
    // All known files are marked first, so that a new file cannot take the id of one that is noted later.
    for (const FileStore::Trashed& file : trashed) {
        if (LocalItem* item = index.at(m_kind, file.id))
            item->foundPresence = Presence::InTrash;
    }
    for (const QString& place : live) {
        if (LocalItem* item = index.at(m_kind, place))
            item->foundPresence = Presence::Live;
    }
    for (const QString& place : live)
        note(index, m_files, place, place, Presence::Live);
    for (const FileStore::Trashed& file : trashed) {
        const LocalItem* item = index.at(m_kind, file.id);
        // A file may have been edited just before it was deleted.
        if (item == nullptr || (item->foundPresence == Presence::InTrash && item->isLive()))
            note(index, m_files.trash(), file.key, file.id, Presence::InTrash);
    }
}

void FileItems::store(ItemIndex& index, QDate today) const
{
    for (LocalItem& item : index.items()) {
        if (item.is(m_kind))
            storeOne(item, today);
    }
}

std::optional<QJsonObject> FileItems::contentsOf(const LocalItem& item) const
try {
    if (item.newContents || item.place.isEmpty())
        return item.newContents;
    const auto trashed = item.foundPresence == Presence::InTrash ? trashedFile(item.place) : std::nullopt;
    return parse(trashed ? m_files.trash().read(trashed->key) : m_files.read(item.place), item.place);
} catch (const UserError&) {
    return std::nullopt;
}

QString FileItems::hashOf(QJsonObject json)
{
    json.remove("name");
    json.remove("key");
    return checksumOf(json);
}

VersionedItem FileItems::firstItem(ItemKind kind, const QJsonObject& json,
                                   const std::function<bool(const QString&)>& isTaken)
{
    // An import by release 1.1 may have added a number to the name.
    static const QRegularExpression number(R"( \d+\z)");
    const QString name = json["name"].toString();
    const Deck deck = kind == ItemKind::Deck ? Deck::fromJson(json) : Deck{};
    QString id = idFromText(deck.hasGeneratedKey() ? deck.key : QString(name).remove(number) + '\n' + hashOf(json));
    while (isTaken(id))
        id = idFromText(id + name);
    VersionedItem item{kind, {id}};
    item.set(Property::Name, name);
    item.set(Property::Contents, hashOf(json));
    if (kind == ItemKind::Deck)
        item.set(Property::RecordKey, deck.recordKey());
    return item;
}

void FileItems::note(ItemIndex& index, const FileStore& files, const QString& fileName, const QString& place,
                     Presence presence) const
{
    LocalItem* item = index.at(m_kind, place);
    QJsonObject json;
    QByteArray stamp;
    try {
        const FileStore::Item file = files.read(fileName);
        stamp = file.fileVersion.stamp;
        if (item != nullptr && item->stamp == stamp) {
            item->foundName = item->name;
            return;
        }
        json = parse(file, place);
    } catch (const UserError&) {
        // A damaged file keeps its identity. An empty stamp lets an import replace it.
        if (item != nullptr) {
            item->foundName = item->name;
            item->stamp.clear();
        }
        return;
    }
    if (item == nullptr)
        item = &itemForNewFile(index, json, place, presence);
    item->foundPresence = presence;
    item->stamp = stamp;
    item->noteName(json["name"].toString());
    item->shared.set(Property::Contents, hashOf(json));
    // A deck renamed in a text editor must keep its records.
    if (m_kind == ItemKind::Deck && Deck::fromJson(json).recordKey() != item->shared.value(Property::RecordKey))
        item->newContents = json;
}

LocalItem& FileItems::itemForNewFile(ItemIndex& index, const QJsonObject& json, const QString& place,
                                     Presence presence) const
{
    const auto isTaken = [&](const QString& id) {
        const LocalItem* owner = index.find(m_kind, id);
        return owner != nullptr && (owner->foundPresence != Presence::Gone || presence != Presence::Live);
    };
    VersionedItem first = firstItem(m_kind, json, isTaken);
    for (LocalItem& item : index.items()) {
        // An item whose file has just vanished has been given another file name.
        if (item.is(m_kind) && item.isLive() && item.foundPresence == Presence::Gone && presence == Presence::Live &&
            (item.shared.ids.contains(*first.ids.begin()) || item.shared.value(Property::Contents) == hashOf(json))) {
            index.setPlace(item, place);
            return item;
        }
    }
    if (const QString identity = FileStore::identityIn(place);
        !identity.isEmpty() && !isTaken(identity) && !Deck{.key = json["key"].toString()}.hasGeneratedKey())
        first.ids = {identity};
    first.created = QDateTime::currentMSecsSinceEpoch();
    LocalItem* erased = index.find(m_kind, *first.ids.begin());
    LocalItem& item = index.add({.shared = first, .name = first.value(Property::Name), .place = place});
    if (erased != nullptr) {
        // The same deck or level has been put back by hand.
        erased->place.clear();
        index.absorb(item, *erased);
        item.shared.setRemoved(false);
    }
    return item;
}

QJsonObject FileItems::parse(const FileStore::Item& file, const QString& place) const
{
    return m_kind == ItemKind::Deck ? DeckLibrary::parse(file.contents).toJson()
                                    : snake::toJson(snake::LevelLibrary::parse(file, place).level);
}

std::optional<FileStore::Trashed> FileItems::trashedFile(const QString& place) const
{
    const std::vector<FileStore::Trashed> files = m_files.trashed();
    const auto found =
        std::find_if(files.rbegin(), files.rend(), [&place](const auto& file) { return file.id == place; });
    return found == files.rend() ? std::nullopt : std::optional(*found);
}

FileVersion FileItems::write(const QJsonObject& json, const FileVersion& replaced) const
{
    return m_kind == ItemKind::Deck ? m_files.save(replaced, DeckLibrary::encode(Deck::fromJson(json)))
                                    : snake::LevelLibrary(m_folder).save(snake::levelFromJson(json), replaced);
}

void FileItems::storeOne(LocalItem& item, QDate today) const
{
    for (QJsonObject lost : std::exchange(item.lostContents, {})) {
        lost["name"] = snake::LevelLibrary::formatName(tr("%1 (autre version)"), item.name).trimmed();
        lost["key"] = Deck::newKey();
        m_files.addToTrash(m_kind == ItemKind::Deck ? DeckLibrary::encode(Deck::fromJson(lost))
                                                    : snake::writeLevel(snake::levelFromJson(lost)),
                           today);
    }
    for (const QString& place : std::exchange(item.absorbedPlaces, {})) {
        if (QFile::exists(m_files.pathOf(place)))
            m_files.remove(m_files.read(place).fileVersion, today);
    }
    if (item.isLive() && item.foundPresence == Presence::InTrash) {
        if (const auto trashed = trashedFile(item.place))
            item.place = m_files.restore(*trashed);
        item.foundPresence = Presence::Live;
    }
    const bool isOutOfTrash = item.isLive() || item.foundPresence == Presence::Live;
    const bool isOutOfDate = item.newContents || item.name != item.foundName;
    if (auto json = isOutOfTrash && isOutOfDate ? contentsOf(item) : std::nullopt) {
        json->insert("name", item.name);
        json->insert("key", item.shared.value(Property::RecordKey));
        // A file that is damaged, or that a window has just changed, is kept beside the new one.
        const FileVersion written =
            write(*json, {item.place.isEmpty() ? FileStore::nameFor(item.firstId()) : item.place, item.stamp});
        item.place = written.id;
        item.stamp = written.stamp;
    }
    if (item.presence == Presence::InTrash && item.foundPresence == Presence::Live)
        m_files.remove(m_files.read(item.place).fileVersion, today);
}

void renameDecksInResults(storage::Connection& sql, const ItemIndex& index)
{
    QMultiHash<QString, QString> namesByKey;
    for (const LocalItem& item : index.items()) {
        if (item.is(ItemKind::Deck) && item.isLive())
            namesByKey.insert(item.shared.value(Property::RecordKey), item.name);
    }
    std::map<qint64, QByteArray> samples;
    for (storage::Rows rows = sql.run("SELECT id, sample FROM variants WHERE material IS NOT NULL"); rows.next();) {
        const qint64 variant = rows.bigInteger();
        QJsonObject setup = QJsonDocument::fromJson(rows.bytes()).object();
        QJsonObject options = setup.value("options").toObject();
        const QString name = options.value("name").toString();
        const QString key = options.value("key").toString(name);
        if (namesByKey.count(key) != 1 || namesByKey.value(key) == name)
            continue;
        options["name"] = namesByKey.value(key);
        options["key"] = key;
        setup["options"] = options;
        samples[variant] = QJsonDocument(setup).toJson(QJsonDocument::Compact);
    }
    for (const auto& [variant, sample] : samples)
        sql.run("UPDATE variants SET sample = ? WHERE id = ?", {sample, variant});
}

} // namespace recre
