#pragma once

#include "core/games/Catalogue.h"
#include "core/play/GameModel.h"
#include "core/storage/Connection.h"
#include "core/storage/Storage.h"

#include <QFile>

namespace recre::samples {

/// The only profile of a new database.
inline constexpr ProfileId fox{1};
inline constexpr Performance victory{.outcome = Outcome::Won, .score = 10, .stars = 2};

inline QUuid sittingId(int number)
{
    return {static_cast<uint>(number), 1, 0, 0, 0, 0, 0, 0, 0, 0, 0};
}

/// A classic game with no move, which its number tells from the others.
inline Record sitting(int number, const QString& game = "proximity")
{
    return {.setup = findGame(game)->classic(), .id = sittingId(number), .playTime = std::chrono::seconds(number)};
}

/// The computer plays that many moves, or to the end.
inline std::unique_ptr<GameModel> played(const Setup& setup, int moves = Record::maxMoves)
{
    auto model = gameOf(setup).start(setup);
    while (model->cursor() < moves && !model->isOver() && model->play(model->botMove(BotLevel::Easy))) {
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
    return {record, Roster(record.setup.players, {profile})};
}

/// A storage that notes what the player is told, with shorthands for one profile that always holds a game by its id.
class WatchedStorage : public Storage {
public:
    explicit WatchedStorage(const QString& folder) : Storage(folder)
    {
        connect(this, &Storage::troubled, this, [this](const QString& message) { m_messages << message; });
    }

    using Storage::finish;
    using Storage::keep;

    void keep(ProfileId profile, const Record& record) { keep({profile, {}, record.id}, seated(profile, record)); }

    void finish(ProfileId profile, const Record& record, const Performance& performance)
    {
        std::vector<Performance> performances(record.setup.seatCount());
        performances.front() = performance;
        finish({profile, {}, record.id}, seated(profile, record), performances);
    }

    /// The latest one of that game.
    std::optional<Record> inProgress(ProfileId profile, const QString& game)
    {
        const std::vector<WaitingGame> games = waiting(profile);
        const auto found = std::ranges::find(games, game, &WaitingGame::game);
        const auto resumed = found == games.end() ? std::nullopt : resume(found->version.key, profile);
        return resumed ? std::optional(resumed->game.record) : std::nullopt;
    }

    QStringList messages()
    {
        flush();
        QCoreApplication::sendPostedEvents(this);
        return m_messages;
    }

    int gamesPlayed() { return tally(std::nullopt, "proximity").played; }

private:
    QStringList m_messages;
};

/// Three results, a game of Memory in progress and a second profile.
inline void fill(const QString& folder)
{
    WatchedStorage storage(folder);
    storage.addProfile("Hibou", "owl");
    for (int number = 1; number <= 3; ++number)
        storage.finish(fox, sitting(number), victory);
    storage.keep(fox, sitting(4, "memory"));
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
