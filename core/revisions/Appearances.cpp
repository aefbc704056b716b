#include "core/revisions/Appearances.h"

#include "core/decks/Deck.h"
#include "core/play/FreeName.h"
#include "core/play/Pictures.h"
#include "core/sheets/CleanWord.h"
#include "core/storage/ProfileTable.h"

namespace recre {
namespace {

/// The live items of one kind, oldest first. A class without a pupil is left out.
std::vector<LocalItem*> shownItems(ItemIndex& index, ItemKind kind)
{
    std::set<const LocalItem*> usedClasses;
    for (const LocalItem& item : index.items()) {
        if (item.isLive())
            usedClasses.insert(index.classOf(item));
    }
    std::vector<LocalItem*> items;
    for (LocalItem& item : index.items()) {
        if (item.is(kind) && item.isLive() && (kind != ItemKind::Class || usedClasses.contains(&item)))
            items.push_back(&item);
    }
    std::ranges::sort(items, {}, [](const LocalItem* item) { return std::tie(item->shared.created, item->firstId()); });
    return items;
}

QString familyNameOf(const LocalItem& item)
{
    return item.shared.value(Property::ListName).section('\t', 1);
}

/// `name`, followed by the shortest start of the pupil's family name that no namesake shares.
QString withFamilyName(const QString& name, const LocalItem& pupil, const QList<const LocalItem*>& namesakes)
{
    const QString family = familyNameOf(pupil);
    const auto isShared = [&](qsizetype length) {
        return std::ranges::any_of(namesakes, [&](const LocalItem* other) {
            return other != &pupil && familyNameOf(*other).startsWith(family.first(length), Qt::CaseInsensitive);
        });
    };
    qsizetype length = 1;
    while (length < family.size() && (isShared(length) || !family[length - 1].isLetter()))
        ++length;
    return storage::profiles::cleanName(name + ' ' +
                                        (length + 1 < family.size() ? family.first(length) + '.' : family));
}

void numberNames(const std::vector<LocalItem*>& items, qsizetype maxLength, Qt::CaseSensitivity sensitivity)
{
    const auto folded = [=](const QString& name) {
        return sensitivity == Qt::CaseSensitive ? name : name.toCaseFolded();
    };
    QSet<QString> seen;
    QStringList taken;
    for (const LocalItem* item : items)
        taken << item->name;
    for (LocalItem* item : items) {
        if (seen.contains(folded(item->name)))
            taken << (item->name = freeName(item->name, taken, maxLength, sensitivity));
        seen << folded(item->name);
    }
}

} // namespace

void giveDistinctNames(ItemIndex& index)
{
    for (LocalItem& item : index.items()) {
        if (item.isLive())
            item.name = item.shared.value(Property::Name);
    }
    const std::vector<LocalItem*> people = shownItems(index, ItemKind::Profile);
    QMultiHash<QStringList, const LocalItem*> byName;
    for (const LocalItem* person : people)
        byName.insert(plainWords(person->name), person);
    for (LocalItem* person : people) {
        if (const auto namesakes = byName.values(plainWords(person->name)); namesakes.size() > 1)
            person->name = withFamilyName(person->name, *person, namesakes);
    }
    numberNames(people, Profile::maxNameLength, Qt::CaseInsensitive);
    numberNames(shownItems(index, ItemKind::Class), Deck::maxWordLength, Qt::CaseInsensitive);
    numberNames(shownItems(index, ItemKind::Deck), Deck::maxWordLength, Qt::CaseSensitive);
}

void giveDistinctFaces(ItemIndex& index)
{
    std::vector<LocalItem*> pupils = shownItems(index, ItemKind::Profile);
    std::erase_if(pupils, [&index](const LocalItem* pupil) { return index.classOf(*pupil) == nullptr; });
    // Of two pupils who look alike, the one who has changed face more often changes colour.
    std::ranges::stable_sort(pupils, {},
                             [](LocalItem* pupil) { return pupil->shared.properties[Property::Avatar].generation; });
    std::set<std::tuple<const LocalItem*, QString, QString>> taken;
    const auto take = [&](const LocalItem& pupil, const QString& avatar, const QString& colour) {
        return taken.emplace(index.classOf(pupil), avatar, colour).second;
    };
    std::erase_if(pupils, [&](const LocalItem* pupil) {
        return take(*pupil, pupil->shared.value(Property::Avatar), pupil->shared.value(Property::Colour));
    });
    for (LocalItem* pupil : pupils) {
        for (int choice = 0; choice < (1 + Picture::count) * Profile::colourCount; ++choice) {
            const int face = choice / Profile::colourCount;
            const QString avatar = face == 0 ? pupil->shared.value(Property::Avatar) : allPictures()[face - 1].id;
            if (const QString colour = QString::number(choice % Profile::colourCount); take(*pupil, avatar, colour)) {
                pupil->shared.set(Property::Avatar, avatar);
                pupil->shared.set(Property::Colour, colour);
                break;
            }
        }
    }
}

} // namespace recre
