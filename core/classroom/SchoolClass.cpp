#include "core/classroom/SchoolClass.h"

#include <QCollator>

namespace recre {

std::vector<SchoolClass> SchoolClass::all(const ItemIndex& index)
{
    std::vector<SchoolClass> classes;
    for (const LocalItem& item : index.items()) {
        if (!item.is(ItemKind::Class))
            continue;
        SchoolClass found{item.firstId(), item.name};
        for (const LocalItem& pupil : index.items()) {
            if (pupil.isLive() && index.classOf(pupil) == &item)
                found.pupils.push_back(pupil.profile());
        }
        if (!found.pupils.empty())
            classes.push_back(found);
    }
    std::ranges::sort(classes, QCollator(QLocale::French), &SchoolClass::name);
    return classes;
}

std::vector<SchoolClass> SchoolClass::all(const QString& dataFolder, const storage::DatabaseReader& database)
{
    std::vector<SchoolClass> classes;
    database([&](storage::Connection& sql) { classes = all(ItemIndex(sql, dataFolder)); });
    return classes;
}

bool SchoolClass::exists(const QString& dataFolder, const storage::DatabaseReader& database)
{
    bool isFound = false;
    database([&](storage::Connection& sql) {
        isFound = sql.number("SELECT 1 FROM items WHERE kind = 'class'") && !all(ItemIndex(sql, dataFolder)).empty();
    });
    return isFound;
}

void SchoolClass::removeEverywhere(ItemIndex& index) const
{
    for (LocalItem& pupil : index.items()) {
        if (const LocalItem* ownClass = index.classOf(pupil); ownClass != nullptr && ownClass->shared.ids.contains(id))
            pupil.shared.setRemoved(true);
    }
}

} // namespace recre
