#include "core/revisions/VersionedItem.h"

#include "core/decks/Deck.h"
#include "core/games/snake/level/Soundness.h"
#include "core/play/JsonFields.h"
#include "core/sheets/CleanWord.h"
#include "core/storage/ProfileTable.h"

#include <QRegularExpression>

namespace recre {
namespace {

constexpr std::array propertyIds{"name",     "listName",  "avatar",       "colour", "smallChild", "class",
                                 "contents", "recordKey", "firstProfile", "outfit", "work"};

bool isItemId(const QString& text)
{
    static const QRegularExpression digits(R"(\A[0-9a-f]{32}\z)");
    return text.contains(digits);
}

bool isValidName(ItemKind kind, const QString& name)
{
    if (kind == ItemKind::Level)
        return name.toUcs4().size() <= snake::maxNameLength;
    if (kind == ItemKind::Profile)
        return !storage::profiles::cleanName(name).isEmpty() && name.size() <= Profile::maxNameLength;
    return !name.isEmpty() && name.size() <= Deck::maxWordLength && name == cleanWord(name);
}

bool isValidValue(ItemKind kind, Property property, const QString& value)
{
    constexpr qsizetype longestValue = 256;
    if (property == Property::Name)
        return isValidName(kind, value);
    if (property == Property::Colour)
        return value.size() == 1 && value[0] >= '0' && value[0].unicode() < '0' + Profile::colourCount;
    return value.size() <= (property == Property::RecordKey ? Deck::maxWordLength : longestValue);
}

} // namespace

QString VersionedItem::value(Property property) const
{
    const auto found = properties.find(property);
    return found == properties.end() ? QString() : found->second.value;
}

void VersionedItem::set(Property property, const QString& value)
{
    const auto [found, isNew] = properties.try_emplace(property, Revision{value, 1});
    if (found->second.value != value)
        found->second = found->second.next(value);
}

std::map<Property, Revision> VersionedItem::mergeProperties(const VersionedItem& other)
{
    std::map<Property, Revision> losers;
    for (const auto& [property, revision] : other.properties) {
        if (const auto loser = properties.try_emplace(property, revision).first->second.merge(revision))
            losers[property] = *loser;
    }
    return losers;
}

QJsonObject VersionedItem::toJson() const
{
    QJsonObject json{{"kind", idOf(kind, itemKindIds)},
                     {"ids", QJsonArray::fromStringList({ids.begin(), ids.end()})},
                     {"created", created},
                     {"removals", removals}};
    for (const auto& [property, revision] : properties)
        json[idOf(property, propertyIds)] = revision.toJson();
    return json;
}

VersionedItem VersionedItem::fromJson(const QJsonObject& json)
{
    constexpr int maxRemovals = 1'000'000;
    const JsonFields fields(json);
    const QStringList ids = fields.texts("ids");
    if (ids.isEmpty() || ids.size() > maxIds || !std::ranges::all_of(ids, isItemId))
        fields.refuse("ids");
    VersionedItem item{fields.choice<ItemKind>("kind", itemKindIds),
                       {ids.begin(), ids.end()},
                       std::clamp<qint64>(json["created"].toInteger(unknownTime), 0, unknownTime),
                       fields.integer("removals", 0, maxRemovals)};
    for (int index = 0; const char* key : propertyIds) {
        const auto property = static_cast<Property>(index++);
        if (!fields.has(key))
            continue;
        item.properties[property] = Revision::fromJson(fields.object(key));
        if (!isValidValue(item.kind, property, item.value(property)))
            fields.refuse(key);
    }
    return item;
}

} // namespace recre
