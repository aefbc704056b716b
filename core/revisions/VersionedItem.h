#pragma once

#include "core/revisions/Revision.h"

#include <array>
#include <map>

namespace recre {

enum class ItemKind : std::uint8_t { Profile, Class, Deck, Level };
inline constexpr std::array itemKindIds{"profile", "class", "deck", "level"};

/// Each property has its own revisions, so a deck renamed on one computer and corrected on another keeps both changes.
enum class Property : std::uint8_t {
    Name,
    /// A pupil's first name and family name in the class list, separated by a tab.
    ListName,
    Avatar,
    Colour,
    /// "1" or "0".
    SmallChild,
    /// One of the ids of the pupil's class.
    Class,
    /// A hash of a deck's cards or a level's drawing.
    Contents,
    /// Deck::recordKey().
    RecordKey,
    /// For a computer's first profile: an id made from its identity and its name. In a data folder of release 1.1 that
    /// was copied, that profile has one identity but may have become different people.
    FirstProfile,
    /// Outfit::toText().
    Outfit,
    /// Work::toText(), or nothing once the work is taken back.
    Work
};

/// What computers tell each other about a profile, a class, a deck or a level: its identity and its revisions.
struct VersionedItem {
    static constexpr qint64 unknownTime = qint64{1} << 52;
    static constexpr int maxIds = 1000;

    ItemKind kind = ItemKind::Profile;
    /// Two items that have an id in common are the same item. A pupil gains ids from each class list.
    std::set<QString> ids;
    /// In milliseconds since 1970. It only decides which of two items of the same name gets a number.
    qint64 created = unknownTime;
    /// Counts the removals from every computer and the returns, so it is odd for a removed item. The higher count wins.
    int removals = 0;
    std::map<Property, Revision> properties;

    friend bool operator==(const VersionedItem&, const VersionedItem&) = default;

    /// Empty for a property that the item does not have.
    QString value(Property property) const;
    /// Makes a new revision, unless the property already has that value.
    void set(Property property, const QString& value);
    bool isRemoved() const { return removals % 2 == 1; }
    void setRemoved(bool removed) { removals += removed != isRemoved() ? 1 : 0; }
    /// The item without its properties, which is all that travels of a removed item.
    VersionedItem bare() const { return {kind, ids, created, removals}; }

    /// Takes the later revision of each property. Returns the revisions that lost a conflict.
    std::map<Property, Revision> mergeProperties(const VersionedItem& other);

    QJsonObject toJson() const;
    /// Checks every value. Throws a UserError.
    static VersionedItem fromJson(const QJsonObject& json);
};

} // namespace recre
