#pragma once

#include "core/decks/Deck.h"
#include "core/decks/Photos.h"
#include "core/library/FileStore.h"

namespace recre {

/// The player's own decks: a JSON file each, named by an id, and the photos that they share, named by their hash.
class DeckLibrary {
    Q_DECLARE_TR_FUNCTIONS(DeckLibrary)

public:
    static constexpr int version = 1;

    struct Entry {
        FileVersion fileVersion;
        Deck deck;
    };

    struct Unreadable {
        QString path;
        QString cause;
    };

    /// The folder is created when something is first saved.
    explicit DeckLibrary(const QString& folder);

    /// The deck in one of the library's files. Throws a UserError.
    static Deck parse(const QByteArray& contents);
    /// The reverse.
    static QByteArray encode(const Deck& deck);

    /// By name.
    std::vector<Entry> decks() const;
    /// The files that are damaged or come from a later release. They and their photos are left untouched.
    std::vector<Unreadable> unreadable() const;

    bool isStale(const FileVersion& fileVersion) const { return m_fileStore.isStale(fileVersion); }
    /// As those of FileStore do, and then they sweep. They throw a UserError.
    FileVersion save(const Deck& deck, const FileVersion& fileVersion = {}) const;
    void remove(const FileVersion& fileVersion, QDate today = QDate::currentDate()) const;
    void erase(const FileStore::Trashed& file) const;

    std::vector<FileStore::Trashed> trashed() const { return m_fileStore.trashed(); }
    /// These two throw a UserError.
    Deck read(const FileStore::Trashed& file) const;
    /// Returns its name, which is numbered if a different deck has taken it.
    QString bringBack(const FileStore::Trashed& file) const;

    /// While it lives, no window sweeps: photos can be imported, and wait for their deck to be saved.
    std::unique_ptr<QLockFile> holdPhotos() const;
    /// Deletes the photos that no deck uses, not even in the trash, and the folders of imports that were cut short.
    void sweep() const;

    /// Inside photoFolder(), the start of the name of an import's own folder.
    static constexpr auto stagingPrefix = "import-";
    const FileStore& fileStore() const { return m_fileStore; }
    QString photoFolder() const { return m_photos.folder(); }
    QString photoPath(const QString& hash) const { return m_photos.pathOf(hash); }

private:
    bool arePhotosHeld() const;
    Entry read(const QString& id) const;

    FileStore m_fileStore;
    Photos m_photos;
};

} // namespace recre
