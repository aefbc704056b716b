#include "core/database/Version3.h"

namespace recre::storage {

void toVersion3(Connection& sql, const Progress& /*progress*/)
{
    // ItemIndex fills this table, as decks and levels are files. `place` is a profile's id or a file's name.
    sql.run(R"(CREATE TABLE items (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        place TEXT NOT NULL,
        travelled INTEGER NOT NULL,
        state BLOB NOT NULL))");
    sql.run("ALTER TABLE profiles ADD COLUMN colour INTEGER");
    sql.run("ALTER TABLE profiles ADD COLUMN outfit TEXT");
    sql.run("DROP TABLE companions");

    sql.run("ALTER TABLE sittings ADD COLUMN lineage TEXT NOT NULL DEFAULT ''");
    sql.run("UPDATE sittings SET lineage = substr(key, 1, 8) || ':1'");
    sql.run("ALTER TABLE sittings ADD COLUMN from_folder INTEGER NOT NULL DEFAULT 0");
    sql.run("ALTER TABLE replays ADD COLUMN lineage TEXT NOT NULL DEFAULT ''");

    // A hash of each deck's identity and of each level's drawing that was erased here.
    sql.run("CREATE TABLE erased_contents (hash TEXT PRIMARY KEY)");

    // `stamp` is the file's size and date when it was read or written, and is empty until then.
    sql.run(R"(CREATE TABLE shared_files (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL UNIQUE,
        own INTEGER NOT NULL,
        stamp TEXT NOT NULL,
        seen_at INTEGER NOT NULL,
        profiles TEXT NOT NULL))");
    sql.run("ALTER TABLE results ADD COLUMN shared_file INTEGER");
    sql.run("CREATE INDEX results_by_shared_file ON results (shared_file)");
    // The seed of a round of the day's work is too long for a game code.
    sql.run(
        "CREATE INDEX results_of_work ON results (profile, seed, finished_at) WHERE CAST(seed AS INTEGER) >= 1048576");

    // The first tries of each finished quiz, derived from its replay. `material` is the deck's cards as they were then.
    sql.run(R"(CREATE TABLE tries (
        result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
        profile INTEGER NOT NULL,
        deck TEXT NOT NULL,
        backward INTEGER NOT NULL,
        finished_at INTEGER NOT NULL,
        material INTEGER,
        pairs BLOB NOT NULL))");
    sql.run("CREATE INDEX tries_by_deck ON tries (deck, backward, profile, finished_at, material, pairs)");
}

} // namespace recre::storage
