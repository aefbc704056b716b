#include "core/storage/ErasedContents.h"

#include "core/games/PlayedDecks.h"
#include "core/games/snake/Options.h"
#include "core/games/snake/SnakeGame.h"
#include "core/play/Checksum.h"
#include "core/play/UserError.h"

namespace recre::storage::erased_contents {
namespace {

/// The identity of a deck of release 1.1 holds its name.
QString hashOfIdentity(const QString& identity)
{
    return checksumOf(QJsonObject{{"deck", identity}});
}

/// The hash of a player's level without its name, which is also its Property::Contents.
std::optional<QString> hashOfLevelIn(const Setup& setup)
{
    if (setup.game != snake::game().id() || setup.options["shipped"].toInt() != 0)
        return std::nullopt;
    QJsonObject level = setup.options["level"].toObject();
    level.remove("name");
    return checksumOf(level);
}

void add(Connection& sql, const QString& hash)
{
    sql.run("INSERT OR IGNORE INTO erased_contents (hash) VALUES (?)", {hash});
}

bool has(Connection& sql, const QString& hash)
{
    return sql.number("SELECT 1 FROM erased_contents WHERE hash = ?", {hash}).has_value();
}

/// Whether this computer has a deck or level with that value of a Property, even in its trash.
bool hasItem(Connection& sql, const QString& kind, const QString& property, const QString& value)
{
    return sql
        .number("SELECT 1 FROM items WHERE kind = ? AND json_valid(CAST(state AS TEXT)) "
                "AND json_extract(CAST(state AS TEXT), '$.shared.' || ? || '.value') = ?",
                {kind, property, value})
        .has_value();
}

QString numbered(const QString& name, int number)
{
    return number == 1 ? name : name + ' ' + QString::number(number);
}

} // namespace

void addDeck(Connection& sql, const QString& identity)
{
    add(sql, hashOfIdentity(identity));
}

void addLevelOf(Connection& sql, const Setup& setup)
{
    if (const auto hash = hashOfLevelIn(setup))
        add(sql, *hash);
}

std::optional<Setup> anonymisedIfErased(Connection& sql, const Setup& setup)
try {
    if (const auto hash = hashOfLevelIn(setup); hash && has(sql, *hash) && !hasItem(sql, "level", "contents", *hash))
        return withoutLevel(setup, 1);
    for (const Deck& deck : decksOf(setup)) {
        if (deck.isPersonal() && has(sql, hashOfIdentity(deck.identity())) &&
            !hasItem(sql, "deck", "recordKey", deck.recordKey()))
            return withoutDeck(setup, deck.kind, 1);
    }
    return std::nullopt;
} catch (const UserError&) {
    // The setup holds no readable deck or level.
    return std::nullopt;
}

Setup withoutDeck(Setup setup, Deck::Kind kind, int number)
{
    const QString name = kind == Deck::Kind::Puzzle ? QCoreApplication::translate("Trash", "Photo effacée")
                                                    : QCoreApplication::translate("Trash", "Paquet effacé");
    for (const char* key : {"pairs", "photos", "words", "whole", "key", "others", "rounds"})
        setup.options.remove(key);
    insertAll(setup.options, Deck{kind, numbered(name, number)}.toJson());
    return setup;
}

Setup withoutLevel(const Setup& setup, int number)
{
    // Keep the goal, which decides how scores rank. A level's key ignores its name, so `par` varies it.
    const snake::Level blank{.snakes = {{.body = {{0, 0}}}},
                             .name = numbered(QCoreApplication::translate("Trash", "Niveau effacé"), number),
                             .goal = snake::Options::fromJson(setup.options).level.goal,
                             .par = number};
    return snake::SnakeGame::withLevel(setup, blank);
}

} // namespace recre::storage::erased_contents
