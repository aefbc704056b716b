#include "core/cartable/PlayerImport.h"

#include "core/cartable/Archive.h"
#include "core/games/Catalogue.h"
#include "core/play/Checksum.h"
#include "core/storage/ErasedContents.h"
#include "core/storage/GameTable.h"
#include "core/storage/SeenDealRepository.h"
#include "core/storage/TournamentRepository.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <numeric>

namespace recre::cartable {

using namespace storage;

namespace {

/// Whether `incoming` takes the place of the stored tournament. Of two that went as far, all computers keep the same.
bool replacesStored(Connection& sql, const Tournament& incoming)
{
    const auto rankOf = [](const Tournament& tournament) {
        QJsonObject json = tournament.toJson();
        json.remove("roster");
        return std::tuple(tournament.isOver(), tournament.revision(), checksumOf(json));
    };
    const auto stored = TournamentRepository::find(sql, incoming.id());
    return !stored || rankOf(*stored) < rankOf(incoming);
}

/// Whether the profile's finished game with that Record::id makes a state of it out of date.
bool hasEndedSince(Connection& sql, ProfileId profile, const games::State& state)
{
    for (Rows rows = sql.run("SELECT lineage, record, material FROM replays WHERE sitting = ? "
                             "AND EXISTS (SELECT 1 FROM results WHERE profile = ? AND replay = replays.id)",
                             {state.record.id, profile});
         rows.next();) {
        const Lineage ending(rows.text());
        if (ending.follows(state.lineage))
            return true;
        // A `counted` game was undone after its ending, and continued.
        if (state.record.counted)
            continue;
        try {
            if (ending.isEmpty() || state.lineage.isEmpty() ||
                games::State{unpackRecord(sql, PackedJson::take(rows)), ending}.replaces(state))
                return true;
        } catch (const UserError&) {
            return true;
        }
    }
    return false;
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

/// Records the deal that a finished game revealed. Format 1 and the shared folder have no list of seen deals.
void addDealShownBy(Connection& sql, const PlayerData::Finished& game, const Result& result)
{
    try {
        if (const auto deal = SeenDealRepository::dealShownBy(QJsonDocument::fromJson(game.replay).object(),
                                                              result.performance.isWin()))
            SeenDealRepository::insert(sql, result.profile, {*deal, {}, result.finishedAt.toLocalTime().date()});
    } catch (const UserError&) {
        // The error is reported if the player opens the replay.
    }
}

} // namespace

void PlayerImport::preview(Connection& sql, const Progress& progress)
{
    for (const Tournament& tournament : m_data.tournaments)
        m_report.newTournaments += !isLeftOut(tournament) && replacesStored(sql, tournament) ? 1 : 0;
    for (const PlayerData::Unfinished& game : m_data.unfinished)
        m_report.newUnfinished += noveltyOf(sql, game) != Novelty::Known ? 1 : 0;
    m_report.newResults = m_data.resultCount;
    bool isEverybodyNew = true;
    for (int person = 0; person < std::ssize(m_data.people); ++person)
        isEverybodyNew = isEverybodyNew && !profileOf(person) && !isLeftOut(person);
    if (isEverybodyNew)
        return;
    int done = 0;
    Archive::resultsOf(m_cartable)([&](const PlayerData::Finished& game) {
        for (const PlayerData::Entry& entry : game.entries) {
            if (const auto profile = profileOf(entry.person);
                profile ? results::has(sql, *profile, entry.ending) : isLeftOut(entry.person))
                --m_report.newResults;
            progress.report(++done, m_data.resultCount);
        }
    });
}

void PlayerImport::run(const Scheduler& schedule, const Progress& progress)
{
    if (m_data.people.empty())
        return;
    schedule([this](Connection& sql) { addPeople(sql); }, 0);
    schedule([this](Connection& sql) { addTournaments(sql); }, 0);
    for (const PlayerData::Unfinished& game : m_data.unfinished)
        schedule([this, &game](Connection& sql) { addUnfinished(sql, game); }, 0);
    for (const PlayerData::Choice& choice : m_data.choices)
        schedule([this, &choice](Connection& sql) { addChoice(sql, choice); }, 0);
    for (const PlayerData::SeriesScore& series : m_data.series)
        schedule([this, &series](Connection& sql) { addSeries(sql, series); }, 0);
    for (const PlayerData::ProfileDeal& seen : m_data.seenDeals) {
        if (!profileOf(seen.person))
            continue;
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

bool PlayerImport::isLeftOut(const Tournament& tournament) const
{
    std::set<bool> answers;
    for (const Participant& participant : tournament.participants()) {
        if (const qint64 line = static_cast<qint64>(participant.profile.value_or(ProfileId{}));
            line > 0 && line <= std::ssize(m_data.people))
            answers.insert(isLeftOut(static_cast<int>(line - 1)));
    }
    return answers == std::set{true};
}

void PlayerImport::addPeople(Connection& sql)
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

    for (int index = 0; const PlayerData::Person& person : m_data.people) {
        const auto profile = profileOf(index++);
        if (!profile)
            continue;
        for (const auto& [tournament, place] : person.placings.asKeyValueRange())
            sql.run("INSERT OR IGNORE INTO placings (profile, tournament, place) VALUES (?, ?, ?)",
                    {profile, tournament, place});
    }
}

void PlayerImport::addTournaments(Connection& sql)
{
    std::vector<QUuid> own;
    for (Rows rows = sql.run("SELECT id FROM tournaments ORDER BY rowid"); rows.next();)
        own.push_back(rows.uuid());
    for (const Tournament& carried : m_data.tournaments) {
        if (isLeftOut(carried))
            continue;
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
        if (replacesStored(sql, incoming)) {
            TournamentRepository::replace(sql, incoming);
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
    if (std::ranges::all_of(game.owners, [this](int person) { return isLeftOut(person); }) ||
        erased_contents::anonymisedIfErased(sql, game.record.setup))
        return Novelty::Known;
    const games::State incoming{game.record, game.lineage};
    Novelty novelty = Novelty::New;
    for (const int person : game.owners) {
        const auto owner = profileOf(person);
        if (!owner)
            continue;
        if (hasEndedSince(sql, *owner, incoming))
            return Novelty::Known;
        for (const auto& [key, stored] : games::statesOf(sql, *owner, game.record.id)) {
            if (stored.replaces(incoming))
                return Novelty::Known;
            if (incoming.replaces(stored))
                novelty = Novelty::Further;
        }
    }
    return novelty;
}

void PlayerImport::addUnfinished(Connection& sql, const PlayerData::Unfinished& game)
{
    const Novelty novelty = noveltyOf(sql, game);
    std::vector<int> owners = game.owners;
    std::erase_if(owners, [this](int person) { return !profileOf(person); });
    if (novelty == Novelty::Known || owners.empty())
        return;
    for (const int person : owners)
        games::removeEarlierStates(sql, profileOf(person).value(), {game.record, game.lineage});
    const SaveHandle handle{.host = profileOf(owners.front()).value(), .isTournamentGame = game.isTournamentGame};
    const SeatAssignment participants =
        SeatAssignment::fromText(game.record.setup.players, m_profileIds.map(game.participants));
    games::insert(sql, handle, {game.record, participants},
                  static_cast<qint64>(QRandomGenerator::global()->generate64()), game.lineage);
    sql.run("UPDATE sittings SET abandoned = ?, from_folder = ?, touched = (SELECT min(touched) - 1 FROM sittings) "
            "WHERE key = ?",
            {game.isAbandoned, m_options.sharedFile.has_value(), handle.key});
    for (const int person : owners) {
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
    const auto profile = profileOf(choice.person);
    if (!profile || m_usedCards.contains({*profile, choice.setup.game}) ||
        erased_contents::anonymisedIfErased(sql, choice.setup))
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
    if (!m_profileIds.hasAll(series.participants))
        return;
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
        if (!profileOf(entry.person))
            continue;
        Result result = entry.result;
        result.profile = profileOf(entry.person).value();
        if (results::has(sql, result.profile, entry.ending)) {
            if (m_options.sharedFile)
                sql.run(
                    "UPDATE results SET shared_file = ? WHERE profile = ? AND identity = ? AND +shared_file IS NULL",
                    {m_options.sharedFile, result.profile, entry.ending});
            continue;
        }
        if (!replay && !game.seats.empty())
            replay = replayWithGuest(sql, game.id, entry);
        if (!replay)
            replay = addReplay(sql, game);
        if (!game.seats.empty())
            sql.run("UPDATE seats SET profile = ? WHERE replay = ? AND seat = ?", {result.profile, replay, entry.seat});
        const FiledVariant variant = variantAt(sql, game.variant);
        results::insert(sql, result,
                        {entry.ending, variant.id, variant.ranking, game.seed, game.challengeDay, *replay, entry.seat,
                         m_options.sharedFile, m_data.variants[game.variant].game});
        if (m_cartable.version == 1 || m_options.sharedFile)
            addDealShownBy(sql, game, result);
        if (m_gamesInProgress.contains(game.id))
            removeEarlierStates(sql, result.profile, *replay);
        ++m_report.newResults;
    }
}

qint64 PlayerImport::addReplay(Connection& sql, const PlayerData::Finished& game)
{
    PackedJson packed{game.replay};
    if (variantAt(sql, game.variant).isErased) {
        const QJsonObject stub{{erasedKey, true}, {"id", game.id.toString(QUuid::WithoutBraces)}};
        packed.json = QJsonDocument(stub).toJson(QJsonDocument::Compact);
    } else if (game.material) {
        const auto [known, isNew] = m_materials.try_emplace(*game.material);
        if (isNew)
            known->second = storeMaterial(sql, m_data.materials[*game.material]);
        packed.material = known->second;
    }
    const qint64 id = results::insertReplay(sql, game.id, packed, game.lineage);
    for (int seat = 0; const auto& [player, outcome] : game.seats)
        results::insertSeat(sql, id, seat++, {player}, outcome);
    return id;
}

/// Deletes the in-progress states of a game that was finished on another computer.
void PlayerImport::removeEarlierStates(Connection& sql, ProfileId profile, qint64 replay) const
{
    try {
        if (Rows rows = sql.run("SELECT record, material, lineage FROM replays WHERE id = ?", {replay}); rows.next())
            games::removeEarlierStates(sql, profile, {unpackRecord(sql, PackedJson::take(rows)), Lineage(rows.text())});
    } catch (const UserError&) {
        // An undecodable replay cannot be compared with the games in progress, so they are kept.
    }
}

PlayerImport::FiledVariant PlayerImport::variantAt(Connection& sql, int index)
{
    const auto [known, isNew] = m_variants.try_emplace(index);
    if (isNew) {
        const std::optional<Setup> erased = erased_contents::anonymisedIfErased(sql, m_data.variants[index]);
        Setup sample = erased.value_or(m_data.variants[index]);
        if (erased)
            sample.options[erasedKey] = true;
        const Variant variant = gameOf(sample).variant(sample);
        const auto id = results::findVariant(sql, sample.game, variant.key);
        known->second = {id ? *id : results::addVariant(sql, sample, variant.key), variant.ranking, erased.has_value()};
    }
    return known->second;
}

} // namespace recre::cartable
