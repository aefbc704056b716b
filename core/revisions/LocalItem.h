#pragma once

#include "core/play/SeatAssignment.h"
#include "core/revisions/VersionedItem.h"

namespace recre {

enum class Presence : std::uint8_t {
    Live,
    InTrash,
    /// Erased, or never here. Only the item's ids are remembered.
    Gone
};

/// A VersionedItem with what this computer alone knows of it. After a change to `shared` or `presence`,
/// ItemIndex::save() brings the profile or the file into line.
struct LocalItem {
    VersionedItem shared;
    Presence presence = Presence::Live;
    /// The name shown here: Property::Name, with an initial or a number if another item has the same.
    QString name;
    /// The profile's id or the file's name. Empty for a class, and for an item that is not stored yet.
    QString place;
    /// The FileVersion::stamp of the file that `shared` describes.
    QByteArray stamp;
    /// Whether the item has been in a cartable or in the shared folder.
    bool hasTravelled = false;
    /// The revisions that lost a conflict here, so that each conflict is reported once.
    std::set<QString> dismissed;
    /// The ids that a default profile had before it was named.
    std::set<QString> formerIds;

    // The members below last only until ItemIndex::save().

    Presence foundPresence = Presence::Gone;
    QString foundName;
    /// The cards or drawing to write to the file.
    std::optional<QJsonObject> newContents;
    /// The versions that lost a conflict, to be put in the trash.
    std::vector<QJsonObject> lostContents;
    /// The places of the profiles or files that have turned out to be this same item.
    QStringList absorbedPlaces;

    bool isLive() const { return presence == Presence::Live; }
    bool is(ItemKind kind) const { return shared.kind == kind; }
    bool isFile() const { return is(ItemKind::Deck) || is(ItemKind::Level); }
    ProfileId profile() const { return ProfileId{place.toLongLong()}; }
    const QString& firstId() const { return *shared.ids.begin(); }

    /// Notes the name found on the profile or file, which is an edit unless it is the name that Récré last gave.
    void noteName(const QString& found)
    {
        // The trash numbers a name that was taken meanwhile.
        const bool isRestored = presence == Presence::InTrash && foundPresence == Presence::Live;
        if (!shared.properties.contains(Property::Name) || (found != name && !isRestored))
            shared.set(Property::Name, found);
        name = foundName = found;
    }
};

inline QString placeOf(ProfileId profile)
{
    return QString::number(static_cast<qint64>(profile));
}

} // namespace recre
