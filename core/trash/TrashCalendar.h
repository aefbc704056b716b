#pragma once

#include <QDate>
#include <QJsonObject>
#include <QSet>

#include <vector>

namespace recre {

/// Decides when what is in the trash is erased: after 30 days, and launches on five later dates, so that one wrong
/// clock erases nothing. It notes the launches in `trash.json`, whose loss only makes things wait longer.
class TrashCalendar {
public:
    static constexpr int days = 30;
    static constexpr int launches = 5;

    struct Item {
        /// Tells one item of the trash from all others.
        QString key;
        QDate deletedOn;
    };
    struct TimeLeft {
        /// 0 on the last day, and negative afterwards.
        int days = 0;
        int launches = 0;

        bool isOver() const { return days < 0 && launches == 0; }
    };

    explicit TrashCalendar(const QString& dataFolder);

    TimeLeft timeLeft(const Item& item, QDate today) const;
    /// Counts a launch for these items, and forgets all others.
    void noteLaunch(const std::vector<Item>& items, QDate today);
    /// For an item that leaves the trash, and may come back to it on the same day.
    void forget(const Item& item);

private:
    struct Entry {
        QDate start;
        /// The dates of launches since, after `start` and before it.
        QSet<QDate> later;
        QSet<QDate> earlier;
    };

    Entry entryOf(const Item& item) const;
    void save(const QJsonObject& entries);

    QString m_path;
    QJsonObject m_entries;
};

} // namespace recre
