#pragma once

#include "core/games/memory/Deck.h"
#include "core/library/Shelf.h"
#include "core/play/Photos.h"

namespace recre::memory {

/// The player's own decks: a JSON file each, named by an id, and the photos that they share, named by their hash.
class DeckLibrary {
    Q_DECLARE_TR_FUNCTIONS(DeckLibrary)

public:
    static constexpr int version = 1;

    struct Entry {
        Ticket ticket;
        Deck deck;
    };

    struct Unreadable {
        QString path;
        QString cause;
    };

    /// The folder is created when something is first saved.
    explicit DeckLibrary(const QString& folder);

    /// The deck in one of the library's files. Throws a Refusal.
    static Deck parse(const QByteArray& contents);
    /// The reverse.
    static QByteArray encode(const Deck& deck);

    /// By name.
    std::vector<Entry> decks() const;
    /// The files that are damaged or come from a later release. They and their photos are left untouched.
    std::vector<Unreadable> unreadable() const;

    bool isStale(const Ticket& ticket) const { return m_shelf.isStale(ticket); }
    /// As those of Shelf do, and then they sweep. They throw a Refusal.
    Ticket save(const Deck& deck, const Ticket& ticket = {}) const;
    void remove(const Ticket& ticket, QDate today = QDate::currentDate()) const;
    void erase(const Shelf::Trashed& file) const;

    std::vector<Shelf::Trashed> trashed() const { return m_shelf.trashed(); }
    /// These two throw a Refusal.
    Deck read(const Shelf::Trashed& file) const;
    /// Returns its name, which is numbered if a different deck has taken it.
    QString bringBack(const Shelf::Trashed& file) const;

    /// While it lives, no window sweeps: photos can be imported, and wait for their deck to be saved.
    std::unique_ptr<QLockFile> holdPhotos() const;
    /// Deletes the photos that no deck uses, not even in the trash, and the folders of imports that were cut short.
    void sweep() const;

    /// Inside photoFolder(), the start of the name of an import's own folder.
    static constexpr auto stagingPrefix = "import-";
    QString photoFolder() const { return m_photos.folder(); }
    QString photoPath(const QString& hash) const { return m_photos.pathOf(hash); }

private:
    bool arePhotosHeld() const;
    Entry read(const QString& id) const;

    Shelf m_shelf;
    Photos m_photos;
};

} // namespace recre::memory
