#include "core/work/GivenWork.h"

#include "core/revisions/ItemIndex.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace recre {
namespace {

void setWorkText(Storage& storage, const std::vector<ProfileId>& pupils, const QString& text)
{
    ItemIndex::update(storage, [&](ItemIndex& index) {
        for (const ProfileId pupil : pupils) {
            LocalItem* item = index.at(ItemKind::Profile, placeOf(pupil));
            if (item != nullptr && item->shared.value(Property::Work) != text)
                item->shared.set(Property::Work, text);
        }
    });
}

} // namespace

void GivenWork::give(Storage& storage, const std::vector<ProfileId>& pupils, Work work)
{
    work.id = QRandomGenerator::system()->bounded(1, Work::maxId);
    setWorkText(storage, pupils, work.toText());
}

void GivenWork::takeBack(Storage& storage, const std::vector<ProfileId>& pupils)
{
    setWorkText(storage, pupils, {});
}

std::vector<GivenWork> GivenWork::read(storage::Connection& sql, const std::vector<ProfileId>& pupils)
{
    QJsonArray places;
    for (const ProfileId pupil : pupils)
        places << placeOf(pupil);
    std::vector<GivenWork> found;
    for (storage::Rows rows =
             sql.run("SELECT profiles.id, audience, json_extract(CAST(state AS TEXT), '$.shared.work.value') "
                     "FROM items JOIN profiles ON profiles.id = CAST(place AS INTEGER) "
                     "WHERE kind = 'profile' AND place IN (SELECT value FROM json_each(?)) "
                     "AND json_valid(CAST(state AS TEXT))",
                     {QString::fromUtf8(QJsonDocument(places).toJson())});
         rows.next();) {
        const auto pupil = rows.id<ProfileId>();
        const Audience audience = rows.flag() ? Audience::SmallChild : Audience::Readers;
        const QString text = rows.text();
        if (const auto work = text.isEmpty() ? std::nullopt : Work::fromText(text))
            found.push_back({pupil, audience, *work});
    }
    return found;
}

} // namespace recre
