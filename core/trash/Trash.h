#pragma once

#include "core/library/FileStore.h"
#include "core/storage/Storage.h"
#include "core/trash/TrashCalendar.h"

namespace recre {

/// A profile, a deck or a level in the trash.
struct TrashItem {
    enum class Kind : std::uint8_t { Profile, Deck, Level };

    Kind kind = Kind::Profile;
    /// That of its file, if it cannot be read.
    QString name;
    QDate deletedOn;
    /// One of these two is set, by kind.
    Profile profile;
    FileStore::Trashed file;
    TrashCalendar::TimeLeft timeLeft;
};

/// The deleted profiles, decks and levels of a data folder. Failures are thrown as a UserError.
class Trash {
    Q_DECLARE_TR_FUNCTIONS(Trash)

public:
    explicit Trash(Storage& storage) : m_storage(storage) {}

    /// The latest deleted first.
    std::vector<TrashItem> items(QDate today) const;
    /// Returns its name, which is numbered if another has taken it.
    QString restore(const TrashItem& item) const;
    /// Afterwards no file of the data folder holds their names, words or photos. Results on a deck or a level keep
    /// their date, score and stars, and lose their replay.
    void erase(const std::vector<TrashItem>& items) const;
    /// To call once at each launch. Erases what has had its time, and finishes an erasure that was cut short.
    void noteLaunch(QDate today) const;

private:
    void eraseOne(const TrashItem& item) const;

    Storage& m_storage;
};

} // namespace recre
