#include "core/play/Refusal.h"
#include "core/storage/Connection.h"
#include "core/storage/FinishedGames.h"
#include "core/storage/Ledger.h"
#include "core/storage/Packing.h"
#include "core/storage/Standings.h"

#include <QJsonDocument>

namespace recre::storage::ledger {
namespace {

class Extraction {
public:
    Extraction(Connection& sql, int& damagedCount) : m_sql(sql), m_damagedCount(damagedCount) {}

    Ledger take() { return std::move(m_ledger); }

    void addPerson(const Profile& profile, Depth depth)
    {
        Ledger::Person person{.name = profile.name, .avatar = profile.avatar, .audience = profile.audience};
        for (Rows rows = m_sql.run("SELECT person FROM persons WHERE profile = ? ORDER BY rowid", {profile.id});
             rows.next();)
            person.identities << rows.text();
        for (Rows rows = m_sql.run("SELECT place, tournament FROM placings WHERE profile = ?", {profile.id});
             depth == Depth::WithGames && rows.next();) {
            const int place = rows.integer();
            person.placings[rows.text()] = place;
        }
        m_people[profile.id] = static_cast<int>(m_ledger.people.size());
        m_ledger.people.push_back(person);
    }

    void addFinished()
    {
        std::optional<qint64> lastReplay;
        for (Rows rows = m_sql.run(QString("SELECT %1, identity, seat, replay, variant, seed, challenge_day "
                                           "FROM results ORDER BY replay, id")
                                       .arg(results::columns));
             rows.next();) {
            const Result result = results::take(rows);
            const auto person = personOf(result.profile);
            if (!person)
                continue;
            const QByteArray ending = rows.bytes();
            const int seat = rows.integer();
            const qint64 replay = rows.bigInteger();
            const auto variant = variantOf(rows.id<VariantId>());
            if (!variant) {
                ++m_damagedCount;
                continue;
            }
            if (std::exchange(lastReplay, replay) != replay) {
                m_ledger.finished.push_back({.variant = *variant, .seed = rows.text(), .challengeDay = rows.day()});
                addReplay(m_ledger.finished.back(), replay);
            }
            m_ledger.finished.back().entries.push_back({*person, seat, ending, result});
        }
    }

    void addUnfinished()
    {
        for (Rows rows = m_sql.run("SELECT key, abandoned, record, material, play_time, roster FROM sittings "
                                   "WHERE NOT bout ORDER BY touched DESC");
             rows.next();) {
            Ledger::Unfinished game{.keepers = keepersOf(rows.text()), .isAbandoned = rows.flag()};
            if (game.keepers.empty())
                continue;
            try {
                game.record = unpackRecord(m_sql, Packed::take(rows));
            } catch (const Refusal&) {
                ++m_damagedCount;
                continue;
            }
            game.record.playTime = rows.time();
            for (const auto& profile : Roster::fromText(game.record.setup.players, rows.text()).people())
                game.people.push_back(profile ? personOf(*profile) : std::nullopt);
            m_ledger.unfinished.push_back(std::move(game));
        }
    }

private:
    std::optional<int> personOf(ProfileId profile) const
    {
        const auto found = m_people.find(profile);
        return found == m_people.end() ? std::nullopt : std::optional(found->second);
    }

    std::vector<int> keepersOf(const QString& key)
    {
        std::vector<int> keepers;
        for (Rows rows = m_sql.run("SELECT profile FROM keepers WHERE key = ? ORDER BY rowid", {key}); rows.next();) {
            if (const auto person = personOf(rows.id<ProfileId>()))
                keepers.push_back(*person);
        }
        return keepers;
    }

    std::optional<int> variantOf(VariantId id)
    {
        const auto [known, isNew] = m_variants.try_emplace(id);
        if (isNew) {
            Rows rows = m_sql.run("SELECT sample, material FROM variants WHERE id = ?", {id});
            if (const auto sample = rows.next() ? unpackSetup(m_sql, Packed::take(rows)) : std::nullopt) {
                known->second = static_cast<int>(m_ledger.variants.size());
                m_ledger.variants.push_back(*sample);
            }
        }
        return known->second;
    }

    int materialOf(MaterialId id)
    {
        const auto [known, isNew] = m_materials.try_emplace(id, static_cast<int>(m_ledger.materials.size()));
        if (isNew)
            m_ledger.materials.push_back(readMaterial(m_sql, id));
        return known->second;
    }

    void addReplay(Ledger::Finished& game, qint64 replay)
    {
        if (Rows rows = m_sql.run("SELECT record, material FROM replays WHERE id = ?", {replay}); rows.next()) {
            const auto [json, material] = Packed::take(rows);
            game.replay = QJsonDocument::fromJson(json).object();
            if (material)
                game.material = materialOf(*material);
        }
        for (Rows rows = m_sql.run("SELECT player, won, drawn FROM seats WHERE replay = ? ORDER BY seat", {replay});
             rows.next();)
            game.seats.push_back({playerFromId(rows.text()).value_or(Player{}), results::takeOutcome(rows)});
    }

    Connection& m_sql;
    int& m_damagedCount;
    Ledger m_ledger;
    std::map<ProfileId, int> m_people;
    std::map<VariantId, std::optional<int>> m_variants;
    std::map<MaterialId, int> m_materials;
};

} // namespace

Ledger extract(Connection& sql, const std::vector<Profile>& chosen, Depth depth, int& damagedCount)
{
    Extraction extraction(sql, damagedCount);
    for (const Profile& profile : chosen)
        extraction.addPerson(profile, depth);
    if (depth == Depth::WithGames) {
        extraction.addFinished();
        extraction.addUnfinished();
    }
    return extraction.take();
}

} // namespace recre::storage::ledger
