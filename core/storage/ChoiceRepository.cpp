#include "core/storage/ChoiceRepository.h"

#include "core/storage/DatabaseWorker.h"
#include "core/storage/Packing.h"
#include "core/storage/ProfileTable.h"

namespace recre {

using namespace storage;

namespace {

/// Reads a Seating from the columns `setup`, `material` and `roster` of the first row.
std::optional<Seating> firstSeating(Connection& sql, Rows rows)
{
    const auto setup = rows.next() ? unpackSetup(sql, PackedJson::take(rows)) : std::nullopt;
    return setup ? std::optional(Seating{*setup, profiles::participantsOf(sql, setup->players, rows.text())})
                 : std::nullopt;
}

} // namespace

void ChoiceRepository::save(ProfileId profile, const Seating& seating)
{
    m_worker.write([=](Connection& sql) {
        if (!profiles::exists(sql, profile))
            return;
        const auto& [setup, participants] = seating;
        const PackedJson packed = pack(sql, setup);
        sql.run("REPLACE INTO choices (profile, game, setup, material, roster) VALUES (?, ?, ?, ?, ?)",
                {profile, setup.game, packed.json, packed.material, participants.toText()});
        sql.run("DELETE FROM rematches WHERE profile = ? AND game = ?", {profile, setup.game});

        dropUnusedMaterials(sql);
    });
}

std::optional<Seating> ChoiceRepository::last(ProfileId profile, const QString& game) const
{
    return m_worker.read([&](Connection& sql) -> std::optional<Seating> {
        return firstSeating(sql, sql.run("SELECT setup, material, roster FROM choices WHERE profile = ? AND game = ?",
                                         {profile, game}));
    });
}

void ChoiceRepository::saveRematch(ProfileId profile, const Seating& seating, QDate day)
{
    m_worker.write([=](Connection& sql) {
        if (!profiles::exists(sql, profile))
            return;
        const PackedJson packed = pack(sql, seating.setup);
        sql.run("REPLACE INTO rematches (profile, game, day, setup, material, roster) VALUES (?, ?, ?, ?, ?, ?)",
                {profile, seating.setup.game, day, packed.json, packed.material, seating.participants.toText()});
    });
}

std::optional<Seating> ChoiceRepository::rematch(ProfileId profile, const QString& game, QDate day) const
{
    return m_worker.read([&](Connection& sql) -> std::optional<Seating> {
        return firstSeating(
            sql, sql.run("SELECT setup, material, roster FROM rematches WHERE profile = ? AND game = ? AND day = ?",
                         {profile, game, day}));
    });
}

} // namespace recre
