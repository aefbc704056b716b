#include "core/revisions/ItemIndex.h"

#include "core/play/JsonFields.h"
#include "core/play/UserError.h"
#include "core/revisions/Appearances.h"
#include "core/revisions/FileItems.h"
#include "core/revisions/ProfileItems.h"
#include "core/storage/DataFolder.h"
#include "core/storage/Storage.h"

#include <QJsonDocument>

namespace recre {

using namespace storage;

namespace {

constexpr std::array presenceIds{"live", "inTrash", "gone"};

QJsonArray toJsonArray(const std::set<QString>& texts)
{
    return QJsonArray::fromStringList({texts.begin(), texts.end()});
}

QByteArray stateOf(const LocalItem& item)
{
    const QJsonObject json{{"shared", item.shared.toJson()},
                           {"presence", idOf(item.presence, presenceIds)},
                           {"name", item.name},
                           {"place", item.place},
                           {"stamp", QString(item.stamp)},
                           {"travelled", item.hasTravelled},
                           {"dismissed", toJsonArray(item.dismissed)},
                           {"formerIds", toJsonArray(item.formerIds)}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

LocalItem itemFrom(const QByteArray& state)
{
    const JsonFields fields(QJsonDocument::fromJson(state).object());
    const auto setOf = [&fields](const QString& key) {
        const QStringList texts = fields.texts(key);
        return std::set<QString>(texts.begin(), texts.end());
    };
    return {VersionedItem::fromJson(fields.object("shared")),
            fields.choice<Presence>("presence", presenceIds),
            fields.text("name"),
            fields.text("place"),
            fields.text("stamp").toLatin1(),
            fields.flag("travelled"),
            setOf("dismissed"),
            setOf("formerIds")};
}

/// Drops all that could name an erased item. Its class is kept, so that the end of the year removes it elsewhere.
void forgetAllButIds(LocalItem& item)
{
    std::erase_if(item.shared.properties, [](const auto& property) { return property.first != Property::Class; });
    item = {.shared = item.shared,
            .presence = Presence::Gone,
            .hasTravelled = item.hasTravelled,
            .formerIds = item.formerIds};
}

} // namespace

ItemIndex::ItemIndex(Connection& sql, QString folder) : m_sql(sql), m_folder(std::move(folder))
{
    load();
    ProfileItems(sql).noteEdits(*this);
    for (const ItemKind kind : {ItemKind::Deck, ItemKind::Level})
        FileItems(kind, m_folder).noteEdits(*this);
    for (LocalItem& item : m_items) {
        if (item.is(ItemKind::Class))
            item.foundPresence = Presence::Live;
        item.presence = item.foundPresence;
        if (item.presence == Presence::Gone)
            forgetAllButIds(item);
    }
}

void ItemIndex::update(const QString& folder, const std::function<void(ItemIndex&)>& change, QDate today)
{
    DataFolder data(folder);
    bool mustWrite = true;
    if (!change) {
        data.reader()([&](Connection& sql) {
            ItemIndex index(sql, folder);
            index.settle();
            mustWrite = index.hasChanges();
        });
    }
    if (!mustWrite)
        return;
    data.write([&](Connection& sql) {
        ItemIndex index(sql, folder);
        if (change)
            change(index);
        index.save(today);
    });
}

void ItemIndex::update(Storage& storage, const std::function<void(ItemIndex&)>& change, QDate today)
{
    // A read waits for the earlier writes.
    storage.reader()([](Connection&) {});
    update(storage.folder(), change, today);
}

void ItemIndex::noteEdits(Storage& storage)
try {
    if (storage.flush())
        update(storage.folder());
} catch (const UserError&) {
    // The edit itself is stored, or waits.
}

LocalItem& ItemIndex::add(LocalItem item)
{
    LocalItem& added = m_items.emplace_back(std::move(item));
    addIds(added, added.shared.ids);
    if (!added.place.isEmpty())
        m_byPlace[{static_cast<int>(added.shared.kind), added.place}] = &added;
    return added;
}

void ItemIndex::addIds(LocalItem& item, const std::set<QString>& ids)
{
    for (const QString& id : ids) {
        if (std::ssize(item.shared.ids) < VersionedItem::maxIds)
            item.shared.ids.insert(id);
        m_byId[{static_cast<int>(item.shared.kind), id}] = &item;
    }
}

void ItemIndex::setPlace(LocalItem& item, const QString& place)
{
    m_byPlace.remove({static_cast<int>(item.shared.kind), item.place});
    item.place = place;
    m_byPlace[{static_cast<int>(item.shared.kind), place}] = &item;
}

std::set<QString> ItemIndex::takeIds(LocalItem& item)
{
    for (const QString& id : item.shared.ids)
        m_byId.remove({static_cast<int>(item.shared.kind), id});
    return std::exchange(item.shared.ids, {});
}

void ItemIndex::absorb(LocalItem& item, LocalItem& other)
{
    item.shared.created = std::min(item.shared.created, other.shared.created);
    item.shared.removals = std::max(item.shared.removals, other.shared.removals);
    item.absorbedPlaces << other.absorbedPlaces;
    if (!other.place.isEmpty())
        item.absorbedPlaces << other.place;
    addIds(item, other.shared.ids);
    for (QHash<Key, LocalItem*>* lookup : {&m_byId, &m_byPlace})
        std::replace(lookup->begin(), lookup->end(), &other, &item);
    if (const auto row = m_rows.extract(&other))
        m_absorbedRows.push_back(row.mapped().id);
    m_items.remove_if([&other](const LocalItem& some) { return &some == &other; });
}

void ItemIndex::settle()
{
    for (LocalItem& item : m_items) {
        if (item.shared.isRemoved() && item.isLive())
            item.presence = item.foundPresence == Presence::Gone ? Presence::Gone : Presence::InTrash;
        if (item.presence == Presence::Gone)
            forgetAllButIds(item);
    }
    giveDistinctNames(*this);
    giveDistinctFaces(*this);
}

void ItemIndex::save(QDate today)
{
    settle();
    ProfileItems(m_sql).store(*this, today);
    for (const ItemKind kind : {ItemKind::Deck, ItemKind::Level})
        FileItems(kind, m_folder).store(*this, today);
    renameDecksInResults(m_sql, *this);
    saveRows();
}

void ItemIndex::load()
{
    for (Rows rows = m_sql.run("SELECT id, state FROM items ORDER BY id"); rows.next();) {
        const qint64 id = rows.bigInteger();
        const QByteArray state = rows.bytes();
        try {
            const LocalItem& item = add(itemFrom(state));
            m_rows[&item] = {id, state, item.presence};
        } catch (const UserError&) {
            // The row is damaged. Its profile or file is noted again as a new item.
            m_absorbedRows.push_back(id);
        }
    }
}

bool ItemIndex::hasChanges() const
{
    return std::ranges::any_of(m_items, [this](const LocalItem& item) {
        return !m_rows.contains(&item) || m_rows.at(&item).state != stateOf(item) ||
               item.presence != item.foundPresence;
    });
}

void ItemIndex::saveRows()
{
    for (const qint64 id : std::exchange(m_absorbedRows, {}))
        m_sql.run("DELETE FROM items WHERE id = ?", {id});
    bool hasItemReturned = false;
    for (const LocalItem& item : m_items) {
        const QByteArray state = stateOf(item);
        const auto row = m_rows.find(&item);
        const bool isNew = row == m_rows.end();
        if (!isNew && row->second.state == state)
            continue;
        hasItemReturned = hasItemReturned || (!isNew && row->second.presence != Presence::Live && item.isLive());
        const qint64 id = m_sql
                              .run("REPLACE INTO items (id, kind, place, travelled, state) VALUES (?, ?, ?, ?, ?)",
                                   {isNew ? std::nullopt : std::optional(row->second.id),
                                    idOf(item.shared.kind, itemKindIds), item.place, item.hasTravelled, state})
                              .insertedId();
        m_rows[&item] = {id, state, item.presence};
    }
    // Exchanges left the item out while it was deleted, so the shared folder must be read again.
    if (hasItemReturned)
        m_sql.run("UPDATE shared_files SET stamp = ''");
}

} // namespace recre
