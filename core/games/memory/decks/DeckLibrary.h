#pragma once

#include "core/games/memory/Deck.h"

#include <QFileInfo>

namespace recre::memory {

/// The player's own decks: a JSON file each, named by an id, and the photos that they share, named by their hash.
class DeckLibrary {
    Q_DECLARE_TR_FUNCTIONS(DeckLibrary)

public:
    static constexpr int version = 1;

    struct Entry {
        QString id;
        Deck deck;
    };

    struct Unreadable {
        QString path;
        QString cause;
    };

    /// The folder is created when something is first saved.
    explicit DeckLibrary(QString folder) : m_folder(std::move(folder)) {}

    /// By name.
    std::vector<Entry> decks() const;
    /// The files that are damaged or come from a later release. They and their photos are left untouched.
    std::vector<Unreadable> unreadable() const;

    /// Replaces the deck `id`, or adds one, and returns its id. Throws a Refusal.
    QString save(const Deck& deck, const QString& id = {});
    /// With the photos that no other deck uses. Throws a Refusal.
    void remove(const QString& id);
    /// Deletes those that no deck uses, such as the photos of an import that the player did not keep.
    void discardPhotos(const QStringList& hashes);

    QString photoFolder() const;
    QString photoPath(const QString& hash) const;

private:
    QFileInfoList files() const;
    QString pathOf(const QString& id) const;

    QString m_folder;
};

} // namespace recre::memory
