#pragma once

#include "core/library/FileStore.h"
#include "core/revisions/ItemIndex.h"

namespace recre {

/// Keeps the files of the decks, or of the levels, in step with an ItemIndex. A deck or level is handled as its JSON.
class FileItems {
    Q_DECLARE_TR_FUNCTIONS(FileItems)

public:
    FileItems(ItemKind kind, const QString& dataFolder);

    /// Adds the files that the index lacks, and makes a revision of what has changed in the others.
    void noteEdits(ItemIndex& index) const;
    /// Writes, restores and trashes files as the index says.
    void store(ItemIndex& index, QDate today) const;
    /// The item's cards or drawing as they stand. Empty if its file cannot be read.
    std::optional<QJsonObject> contentsOf(const LocalItem& item) const;

    /// The value of Property::Contents.
    static QString hashOf(QJsonObject json);
    /// The item for a deck or level that has no id yet. Computers that hold the same one give it the same id, unless
    /// `isTaken` refuses it.
    static VersionedItem firstItem(ItemKind kind, const QJsonObject& json,
                                   const std::function<bool(const QString&)>& isTaken);

private:
    void note(ItemIndex& index, const FileStore& files, const QString& fileName, const QString& place,
              Presence presence) const;
    LocalItem& itemForNewFile(ItemIndex& index, const QJsonObject& json, const QString& place, Presence presence) const;
    QJsonObject parse(const FileStore::Item& file, const QString& place) const;
    std::optional<FileStore::Trashed> trashedFile(const QString& place) const;
    FileVersion write(const QJsonObject& json, const FileVersion& replaced) const;
    void storeOne(LocalItem& item, QDate today) const;

    ItemKind m_kind;
    QString m_folder;
    FileStore m_files;
};

/// Gives the results of each deck its present name.
void renameDecksInResults(storage::Connection& sql, const ItemIndex& index);

} // namespace recre
