#pragma once

#include <QDate>
#include <QJsonObject>
#include <QSet>

#include <vector>

namespace recre {

/// Tells Trash when an item expires: after 30 days and launches on five later dates, so that one wrong clock setting
/// erases nothing. Launch dates are kept in `trash.json`; losing that file only delays erasure.
class TrashExpiry {
public:
    static constexpr int days = 30;
    static constexpr int launches = 5;

    struct Item {
        /// Unique among the items in the trash.
        QString key;
        QDate deletedOn;
    };
    struct TimeLeft {
        /// 0 on the last day, and negative afterwards.
        int days = 0;
        int launches = 0;

        bool isOver() const { return days < 0 && launches == 0; }
    };

    explicit TrashExpiry(const QString& dataFolder);

    TimeLeft timeLeft(const Item& item, QDate today) const;
    /// Records today's launch for `items`, and drops the entries of all other items.
    void noteLaunch(const std::vector<Item>& items, QDate today);
    /// Drops a restored item's entry, so that its count restarts even if it is deleted again on the same day.
    void forget(const Item& item);

private:
    struct Entry {
        QDate start;
        /// The dates of launches since the deletion: those after `start`, and those before it (the clock went back).
        QSet<QDate> later;
        QSet<QDate> earlier;
    };

    Entry entryOf(const Item& item) const;
    void save(const QJsonObject& entries);

    QString m_path;
    QJsonObject m_entries;
};

} // namespace recre
