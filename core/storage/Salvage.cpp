#include "core/storage/Salvage.h"

#include "core/database/Schema.h"
#include "core/games/Catalogue.h"
#include "core/play/UserError.h"
#include "core/storage/Packing.h"
#include "core/storage/ProfileTable.h"
#include "core/storage/ResultTable.h"
#include "core/storage/Upgrade.h"

namespace recre::storage {
namespace {

/// Runs `action`, and returns false if it fails on damaged data. Any other DatabaseError is rethrown.
bool survives(const std::function<void()>& action)
try {
    action();
    return true;
} catch (const DatabaseError& failure) {
    if (!failure.suggestsDamage())
        throw;
    return false;
}

/// Copies one table by row id, which needs none of its indexes, and skips the damaged pages.
class TableCopy {
public:
    TableCopy(Connection& source, Connection& target, const QString& table)
        : m_source(source), m_target(target), m_columns(columnsOf(target, table)),
          m_select(QString("SELECT rowid, %1 FROM %2 NOT INDEXED ").arg(m_columns.join(", "), table)),
          m_insert(QString("INSERT INTO %1 VALUES (?%2)").arg(table, QString(", ?").repeated(m_columns.size() - 1)))
    {
    }

    /// Copies the table. True if no row was lost.
    bool run()
    {
        if (copyAbove(0))
            return !m_hasSkipped;
        // A page holds a few hundred rows at most. A longer gap means that a whole B-tree branch is damaged.
        constexpr qint64 rowsOfAPage = 500;
        constexpr qint64 highestId = qint64{1} << 40;
        for (qint64 gap = 1; gap < highestId && m_reached < highestId; gap += gap < rowsOfAPage ? 1 : gap) {
            const qint64 before = m_reached;
            const bool isAtEnd = copyAbove(before + gap);
            if (!isAtEnd && m_reached == before)
                continue;
            copy("WHERE rowid > ? AND rowid <= ? ORDER BY rowid DESC", {before, before + gap});
            if (isAtEnd)
                break;
            gap = 0;
        }
        return false;
    }

private:
    bool copyAbove(qint64 id) { return copy("WHERE rowid > ? ORDER BY rowid", {id}); }

    bool copy(const QString& range, const std::vector<Parameter>& bounds)
    {
        return survives([&] {
            for (Rows rows = m_source.run(m_select + range, bounds); rows.next();) {
                m_reached = std::max(m_reached, rows.bigInteger());
                std::vector<Parameter> values;
                while (std::ssize(values) < m_columns.size())
                    values.emplace_back(rows.take());
                m_hasSkipped |= !survives([&] { m_target.run(m_insert, values); });
            }
        });
    }

    Connection& m_source;
    Connection& m_target;
    QStringList m_columns;
    QString m_select;
    QString m_insert;
    qint64 m_reached = 0;
    bool m_hasSkipped = false;
};

/// A translated phrase for what the player loses when rows of `table` are lost.
QString partName(const QString& table)
{
    if (table == "profiles")
        return Salvage::tr("des noms de profils");
    if (table == "persons")
        return Salvage::tr("ce qui fait reconnaître certains profils dans un cartable");
    if (table == "items")
        return Salvage::tr("les classes et l’historique des corrections");
    if (table == "results")
        return Salvage::tr("des résultats");
    if (table == "tries")
        return Salvage::tr("des réponses au quiz");
    if (table == "replays")
        return Salvage::tr("des parties à revoir");
    if (table == "materials")
        return Salvage::tr("les niveaux ou les cartes de certaines parties");
    if (table == "sittings" || table == "keepers" || table == "games_in_progress")
        return Salvage::tr("des parties en cours");
    if (table == "tournaments" || table == "placings")
        return Salvage::tr("des tournois");
    if (table == "seats" || table == "series")
        return Salvage::tr("des adversaires ou des scores de séries");
    return table == "sightings" ? Salvage::tr("la liste des donnes déjà vues") : Salvage::tr("vos derniers choix");
}

QStringList copyTables(Connection& source, Connection& target)
{
    QStringList lost;
    Transaction transaction(target, Access::Write);
    for (const QString& table : tablesOf(target)) {
        target.run("DELETE FROM " + table);
        // Standings and the variants that still have a replay are rebuilt later, and the shared folder is read again.
        const bool isWhole = table == "standings" || table == "shared_files" || TableCopy(source, target, table).run();
        if (!isWhole && table != "variants" && table != "sqlite_sequence")
            lost << partName(table);
    }
    transaction.commit();
    return lost;
}

void restoreProfiles(Connection& sql, const std::vector<Profile>& known)
{
    for (const Profile& profile : known)
        profiles::insert(sql, profile);
    for (Rows rows = sql.run("SELECT profile FROM results UNION SELECT profile FROM keepers"); rows.next();) {
        const qint64 id = rows.bigInteger();
        profiles::insert(sql, {ProfileId{id}, Salvage::tr("Profil %1").arg(id), profiles::first().avatar});
    }
}

void restoreVariants(Connection& sql)
{
    for (Rows rows = sql.run("SELECT variant, record, material FROM results JOIN replays ON replays.id = replay "
                             "WHERE NOT EXISTS (SELECT 1 FROM variants WHERE id = variant)");
         rows.next();) {
        const qint64 id = rows.bigInteger();
        try {
            const Setup setup = unpackRecord(sql, PackedJson::take(rows)).setup;
            const PackedJson sample = pack(sql, setup);
            sql.run("INSERT OR IGNORE INTO variants (id, game, key, sample, material) VALUES (?, ?, ?, ?, ?)",
                    {id, setup.game, gameOf(setup).variant(setup).key, sample.json, sample.material});
        } catch (const UserError&) {
            // Another replay of the same variant may be readable.
        }
    }
}

/// Repairs or deletes the rows that refer to lost rows. Returns the number of results deleted.
int mend(Connection& sql, const std::vector<Profile>& known)
{
    Transaction transaction(sql, Access::Write);
    sql.run("INSERT OR IGNORE INTO keepers (profile, key, aside) SELECT host, key, 0 FROM sittings "
            "WHERE key NOT IN (SELECT key FROM keepers)");
    restoreProfiles(sql, known);
    sql.run("INSERT INTO persons (person, profile) SELECT lower(hex(randomblob(16))), id FROM profiles "
            "WHERE id NOT IN (SELECT profile FROM persons)");
    restoreVariants(sql);
    const int lost = sql.run("DELETE FROM results WHERE variant NOT IN (SELECT id FROM variants)").changedCount();
    sql.run("DELETE FROM keepers WHERE key NOT IN (SELECT key FROM sittings)");
    sql.run("UPDATE seats SET profile = NULL WHERE profile NOT IN (SELECT id FROM profiles)");
    for (const char* table : {"choices", "rematches", "sightings", "placings", "persons"})
        sql.run(QString("DELETE FROM %1 WHERE profile NOT IN (SELECT id FROM profiles)").arg(table));
    // Insert empty replays so that a new replay cannot take the id of a lost replay.
    sql.run("INSERT OR IGNORE INTO replays (id, record) SELECT replay, '' FROM results");
    sql.run("UPDATE results SET shared_file = NULL");
    results::recountStandings(sql);
    transaction.commit();
    return lost;
}

} // namespace

bool Salvage::isDamaged(Connection& sql)
{
    bool isSound = false;
    survives([&] {
        Connection model(":memory:");
        migrate(model, migrations().first(versionOf(sql)));
        const auto isWhole = [&](const QString& table) { return columnsOf(sql, table) == columnsOf(model, table); };
        // Avoid pragma_integrity_check(1): SQLite 3.46 reads its argument as a table name.
        Rows check = sql.run("PRAGMA integrity_check(1)");
        isSound = check.next() && check.text() == "ok" && std::ranges::all_of(tablesOf(model), isWhole);
    });
    return !isSound;
}

QString Salvage::run(Connection* source, Connection& target, const std::vector<Profile>& known)
{
    std::size_t version = 0;
    const bool opens = source != nullptr && survives([&] {
                           // writable_schema makes SQLite tolerate a truncated file and an invalid schema entry.
                           source->run("PRAGMA writable_schema = ON");
                           version = versionOf(*source);
                       });
    QStringList lost;
    if (opens) {
        migrate(target, migrations().first(version));
        lost = copyTables(*source, target);
    }
    upgradeSchema(target);
    const bool isEmpty = !target.number("SELECT 1 FROM profiles UNION ALL SELECT 1 FROM results");
    if (mend(target, known) > 0)
        lost << partName("results");
    lost.removeDuplicates();
    if (isEmpty)
        return tr("Récré n’a rien pu y lire, et en commence un nouveau.");
    if (lost.isEmpty())
        return tr("Tout son contenu a été récupéré.");
    return tr("Récré n’a pas pu y lire %1. Tout le reste a été récupéré.").arg(QLocale().createSeparatedList(lost));
}

} // namespace recre::storage
