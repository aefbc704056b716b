#pragma once

#include <QJsonObject>

#include <set>

namespace recre {

/// One value of something that can be edited on several computers, with the earlier revisions that it follows. Of two
/// revisions, every computer keeps the one with the greater id(); no clock takes part.
struct Revision {
    static constexpr int maxFollowed = 500;

    QString value;
    /// 1 for a first value, and one more at each edit. 0 for a value from a cartable of release 1.1, whose history is
    /// unknown: it gives way to any other.
    int generation = 0;
    /// The id() of each earlier revision, up to maxFollowed.
    std::set<QString> follows;

    friend bool operator==(const Revision&, const Revision&) = default;

    /// The generation, then a hash of the value, so the same edit made on two computers is one revision.
    QString id() const;
    Revision next(const QString& newValue) const;
    /// Keeps the later of the two. Returns the other one if neither follows the other and their values differ.
    std::optional<Revision> merge(Revision other);

    QJsonObject toJson() const;
    /// Throws a UserError.
    static Revision fromJson(const QJsonObject& json);
};

/// 32 hexadecimal digits that depend on `text` alone, for an id on which computers must agree.
QString idFromText(const QString& text);

} // namespace recre
