#include "core/cartable/PlayerExport.h"

#include "core/play/UserError.h"
#include "core/storage/ProfileTable.h"
#include "core/storage/TournamentRepository.h"

namespace recre::cartable {

using namespace storage;

PlayerExport::PlayerExport(Connection& sql, const std::vector<Profile>& profiles, PlayerData& data)
    : m_sql(sql), m_profiles(profiles), m_data(data)
{
    for (const Profile& profile : profiles) {
        PlayerData::Person person{
            .name = profile.name, .avatar = profile.avatar, .audience = profile.audience, .colour = profile.colour()};
        person.identities = storage::profiles::identitiesOf(sql, profile.id);
        data.people.push_back(person);
        m_profileIds.add(profile.id, ProfileId{std::ssize(data.people)});
    }
}

void PlayerExport::addGames()
{
    addProfileDetails();
    addUnfinished("1");
    addTournaments();
    addChoices();
    addSeries();
    addSeenDeals();
}

void PlayerExport::addGamesToShare()
{
    addProfileDetails();
    addUnfinished("NOT from_folder");
    addTournaments();
}

void PlayerExport::readResults(const ResultSink& sink, std::optional<SharedFileId> file, const Progress& progress)
{
    const QString source = file ? QString("results WHERE shared_file = %1").arg(static_cast<qint64>(*file)) : "results";
    const auto total = static_cast<double>(m_sql.number("SELECT count(*) FROM " + source).value_or(0));
    int done = 0;
    PlayerData::Finished game;
    std::optional<qint64> lastReplay;
    for (Rows rows = m_sql.run(QString("SELECT %1, identity, seat, replay, variant, seed, challenge_day "
                                       "FROM %2 ORDER BY replay, id")
                                   .arg(results::columns, source));
         rows.next(); progress.report(++done, total)) {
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
            if (!game.entries.empty())
                sink(game);
            game = {.variant = *variant, .seed = rows.text(), .challengeDay = rows.day()};
            readReplay(game, replay);
        }
        game.entries.push_back({*person, seat, ending, result});
    }
    if (!game.entries.empty())
        sink(game);
}

std::optional<int> PlayerExport::personOf(ProfileId profile) const
{
    const auto id = m_profileIds.find(profile);
    return id ? std::optional(static_cast<int>(*id) - 1) : std::nullopt;
}

void PlayerExport::addProfileDetails()
{
    for (auto person = m_data.people.begin(); const Profile& profile : m_profiles) {
        for (Rows rows = m_sql.run("SELECT tournament, place FROM placings WHERE profile = ?", {profile.id});
             rows.next();) {
            const QString tournament = rows.text();
            person->placings[tournament] = rows.integer();
        }

        ++person;
    }
}

void PlayerExport::addUnfinished(const QString& condition)
{
    for (Rows rows = m_sql.run(
             "SELECT abandoned, bout, lineage, key, host, record, material, play_time, roster FROM sittings WHERE " +
             condition + " ORDER BY touched DESC");
         rows.next();) {
        PlayerData::Unfinished game{
            .isAbandoned = rows.flag(), .isTournamentGame = rows.flag(), .lineage = Lineage(rows.text())};
        for (Rows owners = m_sql.run("SELECT profile, aside FROM keepers WHERE key = ? ORDER BY profile != ?, rowid",
                                     {rows.text(), rows.bigInteger()});
             owners.next();) {
            const auto person = personOf(owners.id<ProfileId>());
            if (person)
                game.owners.push_back(*person);
            if (person && !owners.flag())
                game.inFront.push_back(*person);
        }
        if (game.owners.empty())
            continue;
        try {
            game.record = unpackRecord(m_sql, PackedJson::take(rows));
        } catch (const UserError&) {
            ++m_damagedCount;
            continue;
        }
        game.record.playTime = rows.time();
        game.participants = m_profileIds.map(SeatAssignment::fromText(game.record.setup.players, rows.text()).toText());
        m_data.unfinished.push_back(std::move(game));
    }
}

void PlayerExport::addTournaments()
{
    const auto isCarried = [this](const Participant& participant) {
        return participant.profile && personOf(*participant.profile);
    };
    for (Rows rows = m_sql.run("SELECT id FROM tournaments ORDER BY rowid"); rows.next();) {
        const auto tournament = TournamentRepository::find(m_sql, rows.uuid());
        if (!tournament)
            ++m_damagedCount;
        else if (std::ranges::any_of(tournament->participants(), isCarried) ||
                 m_profileIds.hasAll(tournament->participants().toText()))
            m_data.tournaments.push_back(m_profileIds.map(*tournament));
    }
}

void PlayerExport::addChoices()
{
    // Rematches first: an import skips those of a profile that already has a choice.
    for (Rows rows = m_sql.run("SELECT profile, setup, material, roster, day FROM rematches UNION ALL "
                               "SELECT profile, setup, material, roster, NULL FROM choices");
         rows.next();) {
        const auto person = personOf(rows.id<ProfileId>());
        if (const auto setup = person ? unpackSetup(m_sql, PackedJson::take(rows)) : std::nullopt) {
            m_data.choices.push_back({*person, *setup,
                                      m_profileIds.map(SeatAssignment::fromText(setup->players, rows.text()).toText()),
                                      rows.day()});
        }
    }
}

void PlayerExport::addSeries()
{
    for (Rows rows = m_sql.run("SELECT DISTINCT game, variant, company FROM series"); rows.next();) {
        PlayerData::SeriesScore series{.game = rows.text(), .variant = rows.text(), .participants = rows.text()};
        if (!m_profileIds.hasAll(series.participants))
            continue;
        for (Rows wins = m_sql.run("SELECT sitter, wins FROM series WHERE game = ? AND variant = ? AND company = ?",
                                   {series.game, series.variant, series.participants});
             wins.next();) {
            const QString winner = m_profileIds.map(wins.text());
            series.wins[winner] = wins.integer();
        }
        series.participants = m_profileIds.map(series.participants);
        m_data.series.push_back(std::move(series));
    }
}

void PlayerExport::addSeenDeals()
{
    for (Rows rows = m_sql.run("SELECT profile, deal, source, day FROM sightings"); rows.next();) {
        if (const auto person = personOf(rows.id<ProfileId>()))
            m_data.seenDeals.push_back({*person, {rows.text(), rows.uuid(), rows.day()}});
    }
}

std::optional<int> PlayerExport::variantOf(VariantId id)
{
    const auto [known, isNew] = m_variants.try_emplace(id);
    if (isNew) {
        Rows rows = m_sql.run("SELECT sample, material FROM variants WHERE id = ?", {id});
        if (const auto sample = rows.next() ? unpackSetup(m_sql, PackedJson::take(rows)) : std::nullopt) {
            known->second = static_cast<int>(m_data.variants.size());
            m_data.variants.push_back(*sample);
        }
    }
    return known->second;
}

int PlayerExport::materialOf(MaterialId id)
{
    const auto [known, isNew] = m_materials.try_emplace(id, static_cast<int>(m_data.materials.size()));
    if (isNew)
        m_data.materials.push_back(readMaterial(m_sql, id));
    return known->second;
}

void PlayerExport::readReplay(PlayerData::Finished& game, qint64 replay)
{
    if (Rows rows = m_sql.run("SELECT sitting, lineage, record, material FROM replays WHERE id = ?", {replay});
        rows.next()) {
        game.id = rows.uuid();
        game.lineage = Lineage(rows.text());
        const auto [json, material] = PackedJson::take(rows);
        game.replay = json;
        if (material)
            game.material = materialOf(*material);
    }
    for (Rows rows = m_sql.run("SELECT player, won, drawn FROM seats WHERE replay = ? ORDER BY seat", {replay});
         rows.next();)
        game.seats.push_back({playerFromId(rows.text()).value_or(SeatType{}), results::takeOutcome(rows)});
}

} // namespace recre::cartable
