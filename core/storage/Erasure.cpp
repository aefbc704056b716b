#include "core/storage/Erasure.h"

#include "core/games/Catalogue.h"
#include "core/play/Files.h"
#include "core/storage/DatabaseWorker.h"
#include "core/storage/ErasedContents.h"
#include "core/storage/KnowledgeRepository.h"
#include "core/storage/ResultTable.h"
#include "core/storage/StoredGames.h"

#include <QDir>
#include <QRegularExpression>

namespace recre::storage {
namespace {

constexpr auto markName = "erasure-%1.pending";

/// Whether a pre-migration copy still holds an erased profile. Release 1.1 erased profiles from the database only.
bool oldCopyHoldsErasedProfile(Database& database, const DatabaseFile& file)
{
    bool isFound = false;
    for (const QString& path : file.oldCopies().filter(QRegularExpression(R"(/recre-schema-\d+\.sqlite\z)"))) {
        std::vector<qint64> ids;
        try {
            Connection copy(Connection::addressOf(path, "mode=ro&immutable=1"));
            for (Rows rows = copy.run("SELECT id FROM profiles"); rows.next();)
                ids.push_back(rows.bigInteger());
        } catch (const DatabaseError&) {
            // An unreadable copy is skipped; the next erasure removes it.
        }
        database.read([&](Connection& sql) {
            for (const qint64 id : ids) {
                isFound = isFound || sql.number("SELECT 1 FROM sqlite_sequence WHERE name = 'profiles' AND seq >= ? "
                                                "AND ? NOT IN (SELECT id FROM profiles)",
                                                {id, id});
            }
        });
    }
    return isFound;
}

/// The condition on `game`, with one parameter for gamesOf().
constexpr auto amongGames = "instr(?, ' ' || game || ' ')";

QString gamesOf(const ErasedContent& content)
{
    return ' ' + content.games.join(' ') + ' ';
}

void deleteRowsHolding(Connection& sql, const ErasedContent& content, const QString& table, const QString& column)
{
    std::vector<qint64> holders;
    for (Rows rows = sql.run(QString("SELECT rowid, %2, material FROM %1 WHERE %3").arg(table, column, amongGames),
                             {gamesOf(content)});
         rows.next();) {
        const qint64 row = rows.bigInteger();
        const PackedJson packed = PackedJson::take(rows);
        const auto setup = column == "record" ? unpackSetupOfRecord(sql, packed) : unpackSetup(sql, packed);
        if (setup && content.isHeldBy(*setup))
            holders.push_back(row);
    }
    for (const qint64 row : holders)
        sql.run(QString("DELETE FROM %1 WHERE rowid = ?").arg(table), {row});
}

VariantId addAnonymousVariant(Connection& sql, const ErasedContent& content, const Setup& setup)
{
    for (int number = 1;; ++number) {
        Setup sample = content.anonymised(setup, number);
        sample.options[erasedKey] = true;
        if (const QString key = gameOf(sample).variant(sample).key; !results::findVariant(sql, sample.game, key))
            return results::addVariant(sql, sample, key);
    }
}

/// The results of a variant that were played on the same level or deck.
struct ResultGroup {
    std::optional<MaterialId> material;
    /// Empty if the group's replays are damaged.
    std::optional<Setup> setup;
};

std::vector<ResultGroup> groupsOf(Connection& sql, VariantId variant)
{
    std::vector<ResultGroup> groups;
    for (Rows rows =
             sql.run("SELECT record, material, max(replay) FROM results LEFT JOIN replays ON replays.id = replay "
                     "WHERE variant = ? GROUP BY material",
                     {variant});
         rows.next();) {
        const PackedJson packed = PackedJson::take(rows);
        groups.push_back({packed.material, unpackSetupOfRecord(sql, packed)});
    }
    return groups;
}

/// Moves results on `content` to an anonymous variant; true if any moved. Others stay: same-name decks share a variant.
bool anonymiseResults(Connection& sql, const ErasedContent& content, VariantId variant, const QString& key,
                      const Setup& sample)
{
    const bool isSampleErased = content.isHeldBy(sample);
    std::optional<VariantId> anonymous;
    std::optional<Setup> survivor;
    for (const auto& [material, setup] : groupsOf(sql, variant)) {
        if (!(setup ? content.isHeldBy(*setup) : isSampleErased)) {
            survivor = setup ? setup : survivor;
            continue;
        }
        erased_contents::addLevelOf(sql, setup.value_or(sample));
        if (!anonymous)
            anonymous = addAnonymousVariant(sql, content, setup.value_or(sample));
        sql.run("UPDATE results SET variant = ? WHERE variant = ? "
                "AND (SELECT material FROM replays WHERE id = replay) IS (?)",
                {anonymous, variant, material});
    }
    sql.run(QString("UPDATE replays SET material = NULL, record = json_object('%1', json('true'), 'id', sitting) "
                    "WHERE id IN (SELECT replay FROM results WHERE variant = ?)")
                .arg(erasedKey),
            {anonymous});
    if (!sql.number("SELECT 1 FROM results WHERE variant = ?", {variant})) {
        sql.run("DELETE FROM standings WHERE variant = ?", {variant});
        sql.run("DELETE FROM variants WHERE id = ?", {variant});
        sql.run("DELETE FROM series WHERE game = ? AND variant = ?", {sample.game, key});
    } else if (isSampleErased && survivor) {
        results::addVariant(sql, *survivor, key);
    }
    return anonymous.has_value();
}

} // namespace

void Erasure::run(DatabaseWorker& worker, const Task& deletion)
{
    worker.run([&](Database& database) {
        const QString mark =
            QDir(worker.folder()).filePath(QString(markName).arg(QUuid::createUuid().toString(QUuid::Id128)));
        Files::write(mark, {});
        try {
            database.writeNow(deletion);
        } catch (const UserError&) {
            QFile::remove(mark);
            throw;
        }
    });
}

void Erasure::finish(DatabaseWorker& worker)
{
    worker.run([&](Database& database) {
        QDir folder(worker.folder());
        const QStringList marks = folder.entryList({QString(markName).arg('*')}, QDir::Files);
        if (marks.isEmpty() && !oldCopyHoldsErasedProfile(database, DatabaseFile(worker.folder())))
            return;
        database.purge();
        for (const QString& mark : marks)
            folder.remove(mark);
    });
}

void Erasure::deleteContent(Connection& sql, const ErasedContent& content)
{
    deleteRowsHolding(sql, content, "sittings", "record");
    deleteRowsHolding(sql, content, "choices", "setup");
    deleteRowsHolding(sql, content, "rematches", "setup");
    if (content.levelSetup)
        erased_contents::addLevelOf(sql, *content.levelSetup);
    if (content.keyPart) {
        erased_contents::addDeck(sql, *content.keyPart);
        sql.run(
            QString("DELETE FROM series WHERE %1 AND instr('/' || variant || '/', '/' || ? || '/')").arg(amongGames),
            {gamesOf(content), *content.keyPart});
    }

    std::vector<std::tuple<VariantId, QString, Setup>> variants;
    for (Rows rows = sql.run(QString("SELECT id, key, sample, material FROM variants WHERE %1 AND material IS NOT NULL")
                                 .arg(amongGames),
                             {gamesOf(content)});
         rows.next();) {
        const auto id = rows.id<VariantId>();
        const QString key = rows.text();
        if (const auto sample = unpackSetup(sql, PackedJson::take(rows)); sample && !isErased(*sample))
            variants.emplace_back(id, key, *sample);
    }
    bool hasMovedResults = false;
    for (const auto& [id, key, sample] : variants)
        hasMovedResults = anonymiseResults(sql, content, id, key, sample) || hasMovedResults;
    if (hasMovedResults) {
        results::recountStandings(sql);
        // The next exchange writes again each own file of results that has no list of profiles.
        sql.run("UPDATE shared_files SET profiles = '' WHERE own");
    }
    if (content.isDeck)
        KnowledgeRepository::erase(sql, content.isDeck);
    dropUnusedMaterials(sql);
}

} // namespace recre::storage
