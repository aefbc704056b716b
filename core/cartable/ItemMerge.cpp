#include "core/cartable/ItemMerge.h"

#include "core/games/snake/level/LevelJson.h"
#include "core/revisions/FileItems.h"
#include "core/revisions/ProfileItems.h"

namespace recre::cartable {
namespace {

VersionedItem firstItemOf(const PlayerData::Person& person, int index)
{
    VersionedItem item{ItemKind::Profile, {person.identities.begin(), person.identities.end()}};
    item.set(Property::Name, person.name);
    ProfileItems::setLook(
        item, {{}, {}, person.avatar, person.audience, person.colour.value_or(index % Profile::colourCount)});
    return item;
}

bool hasSameValues(const std::map<Property, Revision>& one, const std::map<Property, Revision>& other)
{
    return std::ranges::equal(one, other, [](const auto& left, const auto& right) {
        return left.first == right.first && left.second.value == right.second.value;
    });
}

} // namespace

ItemMerge::ItemMerge(ItemIndex& index, const Cartable& cartable, const MergeOptions& options)
    : m_index(index), m_options(options)
{
    for (const LocalItem& item : index.items())
        m_before[&item] = {item.isLive(), item.name, item.shared.properties};
    listIncoming(cartable);
    for (Incoming& incoming : m_incoming)
        mergeOne(incoming);
    index.settle();
    writeReport();
}

ProfileIdMap ItemMerge::profileIds() const
{
    ProfileIdMap ids;
    for (const Incoming& incoming : m_incoming) {
        const LocalItem* item = localOf(incoming);
        if (item->is(ItemKind::Profile) && incoming.index && item->isLive() && !item->place.isEmpty())
            ids.add(ProfileId{*incoming.index + 1}, item->profile());
    }
    return ids;
}

void ItemMerge::listIncoming(const Cartable& cartable)
{
    std::map<std::pair<ItemKind, int>, const VersionedItem*> carried;
    for (const auto& [item, index] : cartable.items) {
        if (index)
            carried[{item.kind, *index}] = &item;
        else if (item.kind == ItemKind::Class || item.isRemoved())
            m_incoming.push_back({{item.kind == ItemKind::Class ? item : item.bare()}, item.value(Property::Name)});
    }
    // What the cartable holds has the last word on its contents, and gives any property that has no revision.
    const auto add = [&](const VersionedItem& held, int index, const std::optional<QJsonObject>& contents) {
        const auto found = carried.find({held.kind, index});
        VersionedItem item = found != carried.end() ? *found->second : held.bare();
        for (const auto& [property, revision] : held.properties)
            item.properties.try_emplace(property, Revision{revision.value});
        if (contents)
            item.properties[Property::Contents].value = held.value(Property::Contents);
        m_incoming.push_back({{item, index}, held.value(Property::Name), contents});
    };
    std::set<std::pair<ItemKind, QString>> taken;
    const auto addFile = [&](ItemKind kind, const QJsonObject& json, int index) {
        add(FileItems::firstItem(kind, json, [&](const QString& id) { return !taken.emplace(kind, id).second; }), index,
            json);
    };
    for (int index = 0; const Deck& deck : cartable.decks)
        addFile(ItemKind::Deck, deck.toJson(), index++);
    for (int index = 0; const snake::Level& level : cartable.levels)
        addFile(ItemKind::Level, snake::toJson(level), index++);
    for (int index = 0; index < std::ssize(cartable.players.people); ++index)
        add(firstItemOf(cartable.players.people[index], index), index, std::nullopt);
}

void ItemMerge::mergeOne(Incoming& incoming)
{
    const bool isCarried = incoming.index || incoming.item.kind == ItemKind::Class;
    LocalItem* item = matchOf(incoming);
    if (item == nullptr) {
        item = &m_index.add({.shared = incoming.item.bare(), .presence = isCarried ? Presence::Live : Presence::Gone});
        m_before[item] = {};
    }
    const bool wasRemoved = item->shared.isRemoved();
    m_index.addIds(*item, incoming.item.ids);
    item->hasTravelled = true;
    item->shared.created = std::min(item->shared.created, incoming.item.created);
    item->shared.removals = std::max(item->shared.removals, incoming.item.removals);
    if (!isCarried)
        return;
    if (m_options.restoresDeleted)
        item->shared.setRemoved(false);
    if (m_options.restoresDeleted || (wasRemoved && !item->shared.isRemoved()))
        item->presence = Presence::Live;
    if (item->isLive())
        mergeProperties(*item, incoming.item, incoming.contents);
}

/// The local item that has one of the incoming ids. If several have, they become one.
LocalItem* ItemMerge::matchOf(Incoming& incoming)
{
    // The first profiles of two copies of a folder share an identity, which must not join them.
    const QString firstProfile = incoming.item.value(Property::FirstProfile);
    if (incoming.item.ids.contains(firstProfile)) {
        std::erase_if(incoming.item.ids, [&](const QString& id) {
            const LocalItem* other = m_index.find(incoming.item.kind, id);
            return other != nullptr && other->shared.properties.contains(Property::FirstProfile) &&
                   !other->shared.ids.contains(firstProfile) &&
                   !incoming.item.ids.contains(other->shared.value(Property::FirstProfile));
        });
    }
    LocalItem* match = nullptr;
    for (const QString& id : incoming.item.ids) {
        LocalItem* other = m_index.find(incoming.item.kind, id);
        if (other == nullptr || other == match)
            continue;
        if (match == nullptr) {
            match = other;
            continue;
        }
        if (std::pair(other->presence, other->place.isEmpty()) < std::pair(match->presence, match->place.isEmpty()))
            std::swap(match, other);
        if (other->isLive())
            mergeProperties(*match, other->shared,
                            other->isFile() ? FileItems(other->shared.kind, m_index.folder()).contentsOf(*other)
                                            : std::nullopt);
        m_before.erase(other);
        std::erase_if(m_conflicts, [other](const auto& conflict) { return conflict.first == other; });
        m_index.absorb(*match, *other);
    }
    return match != nullptr || !incoming.index ? match : matchWithoutId(incoming);
}

LocalItem* ItemMerge::matchWithoutId(Incoming& incoming)
{
    const VersionedItem& other = incoming.item;
    const int index = incoming.index.value();
    for (LocalItem& item : m_index.items()) {
        if (!item.is(other.kind) || !m_before[&item].isLive)
            continue;
        const bool isNamesake = item.name.compare(incoming.name, Qt::CaseInsensitive) == 0;
        if (item.isFile()) {
            // The same file has been put here by hand. Two children's copies of one level are two levels, though.
            const bool isOwnLevel = item.is(ItemKind::Level) && !FileStore::identityIn(item.place).isEmpty();
            if (isNamesake && !isOwnLevel && !item.hasTravelled &&
                item.shared.value(Property::Contents) == other.value(Property::Contents))
                return &item;
        } else if (other.properties.at(Property::Name).generation == 0 && item.formerIds.contains(*other.ids.begin())) {
            // A cartable of release 1.1 knows the default profile by the identity that it had before it was named.
            incoming.item.ids = item.shared.ids;
            return &item;
        } else if (isNamesake && m_options.samePeople.contains(index)) {
            return &item;
        } else if (isNamesake) {
            m_report.namesakes.insert(index);
        }
    }
    return nullptr;
}

void ItemMerge::mergeProperties(LocalItem& item, const VersionedItem& other, const std::optional<QJsonObject>& contents)
{
    const VersionedItem mine = item.shared;
    const auto ownContents = [&] { return FileItems(mine.kind, m_index.folder()).contentsOf(item); };
    for (const auto& [property, loser] : item.shared.mergeProperties(other)) {
        const bool isMine = loser.value == mine.value(property);
        if ((property != Property::Name && property != Property::Contents) ||
            (!item.dismissed.insert(loser.id()).second && !isMine))
            continue;
        item.dismissed.insert(loser.follows.begin(), loser.follows.end());
        m_conflicts.emplace(&item, property);
        if (const auto lost = property != Property::Contents || !item.isFile() ? std::nullopt
                              : isMine                                         ? ownContents()
                                                                               : contents)
            item.lostContents.push_back(*lost);
    }
    const QString winner = item.shared.value(Property::Contents);
    if (contents && winner == other.value(Property::Contents) &&
        (winner != mine.value(Property::Contents) || item.stamp.isEmpty()))
        item.newContents = contents;
    else if (item.isFile() && item.shared.value(Property::RecordKey) != mine.value(Property::RecordKey))
        item.newContents = ownContents();
}

ImportedItem ItemMerge::describe(const LocalItem& item, const QString& incomingName) const
{
    using enum ImportedItem::Status;
    const Before& before = m_before.at(&item);
    const bool isSame = item.name == before.name && !item.newContents && item.absorbedPlaces.isEmpty() &&
                        hasSameValues(item.shared.properties, before.properties);
    return {item.shared.kind,
            item.isLive()   ? (!before.isLive ? New
                               : isSame       ? Known
                                              : Changed)
            : before.isLive ? Removed
                            : LeftOut,
            before.isLive ? before.name : incomingName,
            item.name,
            m_conflicts.contains({&item, Property::Name}),
            m_conflicts.contains({&item, Property::Contents})};
}

void ItemMerge::writeReport()
{
    using enum ImportedItem::Status;
    std::set<const LocalItem*> described;
    for (const Incoming& incoming : m_incoming) {
        if (!incoming.index)
            continue;
        const LocalItem* item = localOf(incoming);
        auto& list = item->is(ItemKind::Deck)    ? m_report.decks
                     : item->is(ItemKind::Level) ? m_report.levels
                                                 : m_report.people;
        list.push_back(describe(*item, incoming.name));
        described.insert(item);
    }
    for (const LocalItem& item : m_index.items()) {
        if (const ImportedItem other = describe(item, {});
            !described.contains(&item) && (other.status == Changed || other.status == Removed))
            m_report.others.push_back(other);
    }
}

LocalItem* ItemMerge::localOf(const Incoming& incoming) const
{
    return m_index.find(incoming.item.kind, *incoming.item.ids.begin());
}

} // namespace recre::cartable
