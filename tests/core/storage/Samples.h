#pragma once

#include "core/database/Connection.h"
#include "core/games/Catalogue.h"
#include "core/play/GameModel.h"
#include "core/storage/Csv.h"
#include "core/storage/DataFolder.h"
#include "core/storage/Storage.h"
#include "tests/core/games/Variants.h"

#include <QFile>

namespace recre::samples {

/// The only profile of a new database.
inline constexpr ProfileId fox{1};
inline constexpr Performance victory{.outcome = Outcome::Won, .score = 10, .stars = 2};

inline QUuid sampleId(int number)
{
    return {static_cast<uint>(number), 1, 0, 0, 0, 0, 0, 0, 0, 0, 0};
}

/// A classic game with no move, which its number tells from the others.
inline Record sampleGame(int number, const QString& game = "proximity")
{
    return {.setup = findGame(game)->classic(), .id = sampleId(number), .playTime = std::chrono::seconds(number)};
}

/// The computer plays that many moves, or to the end.
inline std::unique_ptr<GameModel> played(const Setup& setup, int moves = Record::maxMoves)
{
    auto model = gameOf(setup).start(setup);
    while (model->cursor() < moves && !model->isOver() && model->play(nextMove(*model, BotLevel::Easy))) {
    }
    return model;
}

inline QString keyOf(const Setup& setup)
{
    return gameOf(setup).variant(setup).key;
}

inline QString classicKey(const QString& game = "proximity")
{
    return keyOf(findGame(game)->classic());
}

inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The profile has the first person's seat.
inline SeatedGame seated(ProfileId profile, const Record& record)
{
    return {record, SeatAssignment(record.setup.players, {profile})};
}

/// A storage that notes what the player is told, with shorthands for one profile that always holds a game by its id.
class WatchedStorage : public Storage {
public:
    explicit WatchedStorage(const QString& folder) : Storage(folder)
    {
        connect(this, &Storage::notified, this, [this](const QString& message) { m_messages << message; });
    }

    void keep(ProfileId profile, const Record& record)
    {
        games().save({profile, {}, record.id}, seated(profile, record));
    }

    void finish(ProfileId profile, const Record& record, const Performance& performance)
    {
        std::vector<Performance> performances(record.setup.seatCount());
        performances.front() = performance;
        results().add({profile, {}, record.id}, seated(profile, record), performances);
    }

    /// The latest one of that game.
    std::optional<Record> inProgress(ProfileId profile, const QString& game)
    {
        const std::vector<UnfinishedGame> all = games().list(profile);
        const auto found = std::ranges::find(all, game, &UnfinishedGame::game);
        const auto resumed = found == all.end() ? std::nullopt : games().load(found->version.key, profile);
        return resumed ? std::optional(resumed->game.record) : std::nullopt;
    }

    QStringList messages()
    {
        flush();
        QCoreApplication::sendPostedEvents(this);
        return m_messages;
    }

    WriteStatus latestStatus()
    {
        messages();
        return status();
    }

    int gamesPlayed() { return standings().tally(std::nullopt, "proximity").played; }

private:
    QStringList m_messages;
};

/// While it lives, another program holds the database's write lock.
class OtherProgram {
public:
    explicit OtherProgram(const QString& folder) : m_sql(folder + "/recre.sqlite")
    {
        m_sql.run("PRAGMA busy_timeout = 10000");
        m_sql.run("BEGIN IMMEDIATE");
    }

    storage::Connection& sql() { return m_sql; }

private:
    storage::Connection m_sql;
};

/// As `recre-cli results` gives it.
inline QByteArray csvOf(const QString& folder)
{
    const storage::DataFolder data(folder);
    data.requireDatabase();
    QByteArray csv;
    data.reader()([&csv](storage::Connection& sql) { csv = storage::Csv::write(sql); });
    return csv;
}

/// Three results, a game of Memory in progress and a second profile.
inline void fill(const QString& folder)
{
    WatchedStorage storage(folder);
    storage.profiles().add("Hibou", "owl");
    for (int number = 1; number <= 3; ++number)
        storage.finish(fox, sampleGame(number), victory);
    storage.keep(fox, sampleGame(4, "memory"));
}

/// Copies a database as a crash would leave it, with a last change that is in the log only.
inline bool copyAsCrashed(const QString& from, const QString& to, const QString& lastChange)
{
    storage::Connection sql(from + "/recre.sqlite");
    sql.run(lastChange);
    return std::ranges::all_of(std::array{"/recre.sqlite", "/recre.sqlite-wal", "/recre.sqlite-shm"},
                               [&](const char* name) { return QFile::copy(from + name, to + name); });
}

} // namespace recre::samples
