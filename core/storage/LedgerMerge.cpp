#include "core/games/Catalogue.h"
#include "core/play/FreeName.h"
#include "core/storage/Connection.h"
#include "core/storage/FinishedGames.h"
#include "core/storage/GamesInProgress.h"
#include "core/storage/Ledger.h"
#include "core/storage/Packing.h"
#include "core/storage/Profiles.h"
#include "core/storage/Standings.h"

#include <QJsonDocument>

#include <algorithm>

namespace recre::storage::ledger {
namespace {

class Merge {
public:
    Merge(Connection& sql, const Ledger& ledger) : m_sql(sql), m_ledger(ledger), m_before(profiles::all(sql))
    {
        for (const Profile& profile : m_before)
            m_names << profile.name;
    }

    LedgerReport run(const std::set<int>& samePeople)
    {
        for (int index = 0; index < std::ssize(m_ledger.people); ++index)
            addPerson(index, samePeople.contains(index));
        for (const Ledger::Finished& game : m_ledger.finished)
            addFinished(game);
        for (const Ledger::Unfinished& game : m_ledger.unfinished)
            addUnfinished(game);
        return m_report;
    }

private:
    struct FiledVariant {
        VariantId id{};
        Ranking ranking = Ranking::LowestWins;
    };

    void addPerson(int index, bool isSaidToBeNamesake)
    {
        const Ledger::Person& person = m_ledger.people[index];
        const QString name = profiles::cleanName(person.name);
        const auto namesake = std::ranges::find_if(
            m_before, [&name](const Profile& profile) { return profile.name.compare(name, Qt::CaseInsensitive) == 0; });
        const bool hasNamesake = namesake != m_before.end();
        std::optional<Profile> profile = profiles::knownAs(m_sql, person.identities);
        Arrival::Fate fate = Arrival::Fate::Known;
        if (profile && profiles::bringBack(m_sql, profile->id)) {
            profile = profiles::knownAs(m_sql, person.identities);
            m_names << profile->name;
            fate = profile->name == name ? Arrival::Fate::New : Arrival::Fate::Renamed;
        } else if (!profile && hasNamesake && isSaidToBeNamesake) {
            profile = *namesake;
        } else if (!profile && hasNamesake && profiles::isPlaceholder(m_sql, *namesake)) {
            profile = Profile{namesake->id, name, person.avatar, person.audience};
            profiles::update(m_sql, *profile);
            m_before.erase(namesake);
            fate = Arrival::Fate::New;
        } else if (!profile) {
            profile = Profile{.name = freeName(name, m_names, Profile::maxNameLength, Qt::CaseInsensitive)};
            m_names << profile->name;
            profile->id = profiles::add(m_sql, profile->name, person.avatar, person.audience);
            m_sql.run("DELETE FROM persons WHERE profile = ?", {profile->id});
            fate = profile->name == name ? Arrival::Fate::New : Arrival::Fate::Renamed;
            if (hasNamesake)
                m_report.namesakes.insert(index);
        }
        for (const QString& identity : person.identities)
            m_sql.run("INSERT OR IGNORE INTO persons (person, profile) VALUES (?, ?)", {identity, profile->id});
        for (const auto& [tournament, place] : person.placings.asKeyValueRange())
            m_sql.run("INSERT OR IGNORE INTO placings (profile, tournament, place) VALUES (?, ?, ?)",
                      {profile->id, tournament, place});
        m_profiles.push_back(profile->id);
        m_report.people.push_back({fate, name, profile->name});
    }

    void addFinished(const Ledger::Finished& game)
    {
        std::optional<qint64> replay;
        for (const auto& [person, seat, ending, carried] : game.entries) {
            Result result = carried;
            result.profile = m_profiles[person];
            if (results::has(m_sql, result.profile, ending)) {
                ++m_report.knownResults;
                continue;
            }
            if (!replay && !game.seats.empty())
                replay = replayWithGuest(ending, seat);
            if (!replay)
                replay = addReplay(game);
            if (!game.seats.empty())
                m_sql.run("UPDATE seats SET profile = ? WHERE replay = ? AND seat = ?", {result.profile, replay, seat});
            const auto [variant, ranking] = variantAt(game.variant);
            results::insert(m_sql, result, {ending, variant, ranking, game.seed, game.challengeDay, *replay, seat});
            ++m_report.newResults;
        }
    }

    /// A shared game may have come earlier, with the opponent alone.
    std::optional<qint64> replayWithGuest(const QByteArray& ending, int seat)
    {
        return m_sql.number("SELECT replay FROM seats WHERE seat = ? AND +profile IS NULL AND replay IN "
                            "(SELECT replay FROM results WHERE profile IN (SELECT id FROM profiles) AND identity = ?)",
                            {seat, ending});
    }

    qint64 addReplay(const Ledger::Finished& game)
    {
        const Packed packed{QJsonDocument(game.replay).toJson(QJsonDocument::Compact),
                            game.material ? std::optional(materialAt(*game.material)) : std::nullopt};
        const qint64 id = results::insertReplay(m_sql, QUuid::fromString(game.replay["id"].toString()), packed);
        for (int seat = 0; const auto& [player, outcome] : game.seats)
            results::insertSeat(m_sql, id, seat++, {player}, outcome);
        return id;
    }

    MaterialId materialAt(int index)
    {
        const auto [known, isNew] = m_materials.try_emplace(index);
        if (isNew)
            known->second = storeMaterial(m_sql, m_ledger.materials[index]);
        return known->second;
    }

    FiledVariant variantAt(int index)
    {
        const auto [known, isNew] = m_variants.try_emplace(index);
        if (isNew) {
            const Setup& sample = m_ledger.variants[index];
            const Variant variant = gameOf(sample).variant(sample);
            const auto id = results::findVariant(m_sql, sample.game, variant.key);
            known->second = {id ? *id : results::addVariant(m_sql, sample, variant.key), variant.ranking};
        }
        return known->second;
    }

    void addUnfinished(const Ledger::Unfinished& game)
    {
        std::vector<ProfileId> keepers(game.keepers.size());
        std::ranges::transform(game.keepers, keepers.begin(), [this](int person) { return m_profiles[person]; });
        std::vector<std::optional<ProfileId>> people(game.people.size());
        std::ranges::transform(game.people, people.begin(), [this](std::optional<int> person) {
            return person ? std::optional(m_profiles[*person]) : std::nullopt;
        });
        if (games::adopt(m_sql, {game.record, Roster(game.record.setup.players, people)}, keepers, game.isAbandoned))
            ++m_report.newUnfinished;
    }

    Connection& m_sql;
    const Ledger& m_ledger;
    std::vector<Profile> m_before;
    QStringList m_names;
    /// By their index in the ledger.
    std::vector<ProfileId> m_profiles;
    std::map<int, MaterialId> m_materials;
    std::map<int, FiledVariant> m_variants;
    LedgerReport m_report;
};

} // namespace

LedgerReport merge(Connection& sql, const Ledger& ledger, const std::set<int>& samePeople)
{
    return Merge(sql, ledger).run(samePeople);
}

} // namespace recre::storage::ledger
