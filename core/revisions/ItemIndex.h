#pragma once

#include "core/database/Connection.h"
#include "core/revisions/LocalItem.h"

#include <QHash>

#include <list>

namespace recre {

class Storage;

/// The identities and revisions of a data folder's profiles, classes, decks and levels, kept in the table `items`.
///
/// Editors know nothing of revisions: the constructor compares each profile and file with its row, and makes a revision
/// of each difference. Imports and class lists change the items in memory, which gives their preview; save() then
/// changes the profiles and files. Failures are thrown as a UserError.
///
///     ItemIndex::update(folder, [](ItemIndex& index) { index.at(ItemKind::Deck, file)->shared.setRemoved(true); });
class ItemIndex {
public:
    /// Changes nothing. The index must not outlive the transaction, except to be read.
    ItemIndex(storage::Connection& sql, QString folder);
    Q_DISABLE_COPY_MOVE(ItemIndex)
    ~ItemIndex() = default;

    /// Calls `change` and save() in one transaction. Without `change`, it writes only if something was edited.
    static void update(const QString& folder, const std::function<void(ItemIndex&)>& change = {},
                       QDate today = QDate::currentDate());

    /// The same for a window, after its earlier writes.
    static void update(Storage& storage, const std::function<void(ItemIndex&)>& change = {},
                       QDate today = QDate::currentDate());
    /// Stores the revision of an edit at once, and what follows from it. If the disk refuses, a later update does.
    static void noteEdits(Storage& storage);

    const QString& folder() const { return m_folder; }
    std::list<LocalItem>& items() { return m_items; }
    const std::list<LocalItem>& items() const { return m_items; }
    /// find() and at() return null if there is no such item.
    LocalItem* find(ItemKind kind, const QString& id) const { return m_byId.value({static_cast<int>(kind), id}); }
    LocalItem* at(ItemKind kind, const QString& place) const
    {
        return m_byPlace.value({static_cast<int>(kind), place});
    }
    LocalItem* classOf(const LocalItem& pupil) const
    {
        return find(ItemKind::Class, pupil.shared.value(Property::Class));
    }

    LocalItem& add(LocalItem item);
    void addIds(LocalItem& item, const std::set<QString>& ids);
    void setPlace(LocalItem& item, const QString& place);
    /// Returns the item's ids, and leaves it none.
    std::set<QString> takeIds(LocalItem& item);
    /// Deletes `other` from the index, and gives its ids and its place to `item`. The caller merges their properties.
    void absorb(LocalItem& item, LocalItem& other);

    /// Works out what follows from the items' revisions: which go to the trash, and their names and colours here.
    void settle();
    /// Calls settle(), and stores everything.
    void save(QDate today);

private:
    using Key = std::pair<int, QString>;
    struct Row {
        qint64 id = 0;
        QByteArray state;
        Presence presence = Presence::Gone;
    };

    void load();
    bool hasChanges() const;
    void saveRows();

    storage::Connection& m_sql;
    QString m_folder;
    std::list<LocalItem> m_items;
    QHash<Key, LocalItem*> m_byId;
    QHash<Key, LocalItem*> m_byPlace;
    std::map<const LocalItem*, Row> m_rows;
    std::vector<qint64> m_absorbedRows;
};

} // namespace recre
