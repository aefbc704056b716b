#include "core/cartable/PlayerImport.h"

#include "core/cartable/Archive.h"
#include "core/cartable/ProfileMatching.h"
#include "core/games/Catalogue.h"
#include "core/storage/GameTable.h"
#include "core/storage/SeenDealRepository.h"
#include "core/storage/TournamentRepository.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <numeric>

namespace recre::cartable {

using namespace storage;

namespace {

void addToReport(MergeReport& report, const ProfileMatch& match)
{
    if (match.hasNamesake)
        report.namesakes.insert(static_cast<int>(report.people.size()));
    report.people.push_back(match.arrival);
}

/// Finds the game's replay if it was imported earlier with only the opponent, and a guest in the entry's seat.
std::optional<qint64> replayWithGuest(Connection& sql, const QUuid& gameId, const PlayerData::Entry& entry)
{
    return sql.number("SELECT replays.id FROM replays CROSS JOIN seats AS own ON own.replay = replays.id "
                      "CROSS JOIN seats AS other ON other.replay = replays.id CROSS JOIN results "
                      "WHERE sitting = ? AND own.seat = ? AND +own.profile IS NULL "
                      "AND results.profile = other.profile AND identity = ? AND results.replay = replays.id",
                      {gameId, entry.seat, entry.ending});
}

/// Records the deal that a finished game revealed. Needed for format 1, which has no list of seen deals.
void addDealShownBy(Connection& sql, const PlayerData::Finished& game, const Result& result)
{
    try {
        if (const auto deal = SeenDealRepository::dealShownBy(QJsonDocument::fromJson(game.replay).object()))
            SeenDealRepository::insert(sql, result.profile, {*deal, {}, result.finishedAt.toLocalTime().date()});
    } catch (const UserError&) {
        // The error is reported if the player opens the replay.
    }
}

} // namespace

void PlayerImport::preview(Connection& sql, const Progress& progress)
{
    bool isAnybodyKnown = false;
    for (const ProfileMatch& match : matchProfiles(sql, m_data.people, {})) {
        addToReport(m_report, match);
        if (match.profile)
            m_profileIds.add(ProfileId{std::ssize(m_report.people)}, *match.profile);
        isAnybodyKnown = isAnybodyKnown || match.profile;
    }
    for (const Tournament& tournament : m_data.tournaments)
        m_report.newTournaments += TournamentRepository::isNewer(sql, tournament) ? 1 : 0;
    for (const PlayerData::Unfinished& game : m_data.unfinished)
        m_report.newUnfinished += noveltyOf(sql, game) != Novelty::Known ? 1 : 0;
    m_report.newResults = m_data.resultCount;
    if (!isAnybodyKnown)
        return;
    int done = 0;
    Archive::resultsOf(m_cartable)([&](const PlayerData::Finished& game) {
        for (const PlayerData::Entry& entry : game.entries) {
            if (const auto profile = profileOf(entry.person); profile && results::has(sql, *profile, entry.ending))
                --m_report.newResults;
            progress.report(++done, m_data.resultCount);
        }
    });
}

void PlayerImport::run(const std::set<int>& samePeople, const Scheduler& schedule, const Progress& progress)
{
    schedule([this, samePeople](Connection& sql) { addPeople(sql, samePeople); }, 0);
    schedule([this](Connection& sql) { addTournaments(sql); }, 0);
    for (const PlayerData::Unfinished& game : m_data.unfinished)
        schedule([this, &game](Connection& sql) { addUnfinished(sql, game); }, 0);
    for (const PlayerData::Choice& choice : m_data.choices)
        schedule([this, &choice](Connection& sql) { addChoice(sql, choice); }, 0);
    for (const PlayerData::SeriesScore& series : m_data.series)
        schedule([this, &series](Connection& sql) { addSeries(sql, series); }, 0);
    for (const PlayerData::ProfileDeal& seen : m_data.seenDeals) {
        schedule(
            [this, &seen](Connection& sql) {
                sql.run("INSERT INTO sightings (profile, deal, source, day) VALUES (?, ?, ?, ?) "
                        "ON CONFLICT (profile, deal, source) DO UPDATE SET day = max(day, excluded.day)",
                        {profileOf(seen.person), seen.seenDeal.deal, seen.seenDeal.source, seen.seenDeal.day});
            },
            0);
    }
    int done = 0;
    Archive::resultsOf(m_cartable)([&](const PlayerData::Finished& game) {
        schedule([this, game](Connection& sql) { addFinished(sql, game); }, game.replay.size());
        progress.report(done += static_cast<int>(game.entries.size()), m_data.resultCount);
    });
}

void PlayerImport::addPeople(Connection& sql, const std::set<int>& samePeople)
{
    for (Rows rows = sql.run("SELECT sitting FROM sittings"); rows.next();)
        m_gamesInProgress.insert(rows.uuid());
    std::set<QUuid> carried;
    for (const PlayerData::Unfinished& game : m_data.unfinished)
        carried.insert(game.record.id);
    for (Rows rows = sql.run("SELECT NULL, profile, game FROM choices UNION SELECT sitting, profile, game FROM keepers "
                             "JOIN sittings USING (key) WHERE NOT aside AND NOT abandoned");
         rows.next();) {
        // Ignore the cartable's own games, which are already stored if an earlier import was interrupted.
        if (const QUuid id = rows.uuid(); id.isNull() || !carried.contains(id))
            m_usedCards.insert({rows.id<ProfileId>(), rows.text()});
    }

    for (auto person = m_data.people.begin();
         const ProfileMatch& match : matchProfiles(sql, m_data.people, samePeople)) {
        addToReport(m_report, match);
        m_profileIds.add(ProfileId{std::ssize(m_report.people)}, applyMatch(sql, *person++, match));
    }
    for (int index = 0; const PlayerData::Person& person : m_data.people) {
        const auto profile = profileOf(index++);
        for (const auto& [tournament, place] : person.placings.asKeyValueRange())
            sql.run("INSERT OR IGNORE INTO placings (profile, tournament, place) VALUES (?, ?, ?)",
                    {profile, tournament, place});
        if (!person.companions.isEmpty())
            sql.run("INSERT OR IGNORE INTO companions (profile, roster) VALUES (?, ?)",
                    {profile, m_profileIds.map(person.companions)});
    }
}

void PlayerImport::addTournaments(Connection& sql)
{
    std::vector<QUuid> own;
    for (Rows rows = sql.run("SELECT id FROM tournaments ORDER BY rowid"); rows.next();)
        own.push_back(rows.uuid());
    for (const Tournament& carried : m_data.tournaments) {
        Tournament incoming = m_profileIds.map(carried);
        auto stored = TournamentRepository::find(sql, incoming.id());
        // Either version may have a guest in place of a profile that an earlier cartable did not include.
        for (int seat = 0; stored && seat < std::min(stored->participants().size(), incoming.participants().size());
             ++seat) {
            if (const auto profile = stored->participants()[seat].profile)
                incoming.giveSeat(seat, profile);
            else
                stored->giveSeat(seat, incoming.participants()[seat].profile);
        }
        if (TournamentRepository::isNewer(sql, incoming)) {
            TournamentRepository::save(sql, incoming);
            ++m_report.newTournaments;
        } else if (stored) {
            sql.run("UPDATE tournaments SET state = ? WHERE id = ?",
                    {QJsonDocument(stored->toJson()).toJson(QJsonDocument::Compact), stored->id()});
        }
    }
    if (m_report.newTournaments == 0)
        return;
    // This computer's own tournaments stay the latest.
    for (const QUuid& id : own)
        sql.run("UPDATE tournaments SET rowid = (SELECT max(rowid) + 1 FROM tournaments) WHERE id = ?", {id});
}

PlayerImport::Novelty PlayerImport::noveltyOf(Connection& sql, const PlayerData::Unfinished& game) const
{
    Novelty novelty = Novelty::New;
    for (const int person : game.owners) {
        const auto owner = profileOf(person);
        if (!owner)
            continue;
        // A finished game is already known, unless it was undone after its ending and continued (`counted`).
        if (!game.record.counted &&
            sql.number("SELECT 1 FROM replays JOIN results ON replay = replays.id WHERE profile = ? AND sitting = ?",
                       {owner, game.record.id}))
            return Novelty::Known;
        for (const auto& [key, stored] : games::statesOf(sql, *owner, game.record.id)) {
            if (games::continues(stored, game.record))
                return Novelty::Known;
            if (games::continues(game.record, stored))
                novelty = Novelty::Further;
        }
    }
    return novelty;
}

void PlayerImport::addUnfinished(Connection& sql, const PlayerData::Unfinished& game)
{
    const Novelty novelty = noveltyOf(sql, game);
    if (novelty == Novelty::Known)
        return;
    for (const int person : game.owners)
        games::removeEarlierStates(sql, profileOf(person).value(), game.record);
    const SaveHandle handle{.host = profileOf(game.owners.front()).value(), .isTournamentGame = game.isTournamentGame};
    const SeatAssignment participants =
        SeatAssignment::fromText(game.record.setup.players, m_profileIds.map(game.participants));
    games::insert(sql, handle, {game.record, participants},
                  static_cast<qint64>(QRandomGenerator::global()->generate64()));
    sql.run("UPDATE sittings SET abandoned = ?, touched = (SELECT min(touched) - 1 FROM sittings) WHERE key = ?",
            {game.isAbandoned, handle.key});
    for (const int person : game.owners) {
        const ProfileId owner = profileOf(person).value();
        // An imported game does not replace what the profile's home card already opens on this computer.
        const bool isInFront = std::ranges::count(game.inFront, person) > 0 &&
                               (novelty == Novelty::Further || !m_usedCards.contains({owner, game.record.setup.game}));
        sql.run("INSERT OR IGNORE INTO keepers (profile, key, aside) VALUES (?, ?, ?)",
                {owner, handle.key, !isInFront});
    }
    ++m_report.newUnfinished;
}

void PlayerImport::addChoice(Connection& sql, const PlayerData::Choice& choice) const
{
    const ProfileId profile = profileOf(choice.person).value();
    if (m_usedCards.contains({profile, choice.setup.game}))
        return;
    const PackedJson packed = pack(sql, choice.setup);
    std::vector<Parameter> values{profile, choice.setup.game, packed.json, packed.material,
                                  m_profileIds.map(choice.participants)};
    if (!choice.rematchDay.isValid()) {
        sql.run("REPLACE INTO choices (profile, game, setup, material, roster) VALUES (?, ?, ?, ?, ?)", values);
        return;
    }
    values.emplace_back(choice.rematchDay);
    sql.run("INSERT OR IGNORE INTO rematches (profile, game, setup, material, roster, day) VALUES (?, ?, ?, ?, ?, ?)",
            values);
}

/// Imports a series score. If the series is already stored, the score with more games is kept.
void PlayerImport::addSeries(Connection& sql, const PlayerData::SeriesScore& series) const
{
    QStringList company = m_profileIds.map(series.participants).split(' ');
    company.sort();
    const std::vector<Parameter> key{series.game, series.variant, company.join(' ')};
    if (sql.number("SELECT sum(wins) FROM series WHERE game = ? AND variant = ? AND company = ?", key) >=
        std::accumulate(series.wins.begin(), series.wins.end(), 0))
        return;
    sql.run("DELETE FROM series WHERE game = ? AND variant = ? AND company = ?", key);
    for (const auto& [winner, wins] : series.wins.asKeyValueRange()) {
        sql.run("REPLACE INTO series (game, variant, company, sitter, wins) VALUES (?, ?, ?, ?, ?)",
                {key[0], key[1], key[2], m_profileIds.map(winner), wins});
    }
}

void PlayerImport::addFinished(Connection& sql, const PlayerData::Finished& game)
{
    std::optional<qint64> replay;
    for (const PlayerData::Entry& entry : game.entries) {
        Result result = entry.result;
        result.profile = profileOf(entry.person).value();
        if (results::has(sql, result.profile, entry.ending))
            continue;
        if (!replay && !game.seats.empty())
            replay = replayWithGuest(sql, game.id, entry);
        if (!replay)
            replay = addReplay(sql, game);
        if (!game.seats.empty())
            sql.run("UPDATE seats SET profile = ? WHERE replay = ? AND seat = ?", {result.profile, replay, entry.seat});
        const auto [variant, ranking] = variantAt(sql, game.variant);
        results::insert(sql, result,
                        {entry.ending, variant, ranking, game.seed, game.challengeDay, *replay, entry.seat});
        if (m_cartable.version == 1)
            addDealShownBy(sql, game, result);
        if (m_gamesInProgress.contains(game.id))
            removeEarlierStates(sql, result.profile, *replay);
        ++m_report.newResults;
    }
}

qint64 PlayerImport::addReplay(Connection& sql, const PlayerData::Finished& game)
{
    PackedJson packed{game.replay};
    if (game.material) {
        const auto [known, isNew] = m_materials.try_emplace(*game.material);
        if (isNew)
            known->second = storeMaterial(sql, m_data.materials[*game.material]);
        packed.material = known->second;
    }
    const qint64 id = results::insertReplay(sql, game.id, packed);
    for (int seat = 0; const auto& [player, outcome] : game.seats)
        results::insertSeat(sql, id, seat++, {player}, outcome);
    return id;
}

/// Deletes the in-progress states of a game that was finished on another computer.
void PlayerImport::removeEarlierStates(Connection& sql, ProfileId profile, qint64 replay) const
{
    try {
        if (Rows rows = sql.run("SELECT record, material FROM replays WHERE id = ?", {replay}); rows.next())
            games::removeEarlierStates(sql, profile, unpackRecord(sql, PackedJson::take(rows)));
    } catch (const UserError&) {
        // An undecodable replay cannot be compared with the games in progress, so they are kept.
    }
}

PlayerImport::FiledVariant PlayerImport::variantAt(Connection& sql, int index)
{
    const auto [known, isNew] = m_variants.try_emplace(index);
    if (isNew) {
        const Setup& sample = m_data.variants[index];
        const Variant variant = gameOf(sample).variant(sample);
        const auto id = results::findVariant(sql, sample.game, variant.key);
        known->second = {id ? *id : results::addVariant(sql, sample, variant.key), variant.ranking};
    }
    return known->second;
}

} // namespace recre::cartable
